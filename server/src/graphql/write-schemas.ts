import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { lexicographicSortSchema, printSchema } from 'graphql';
import { packageRoot } from '../platform/paths.ts';
import { schema } from './schema.ts';

const notice = '# Written by `pnpm generate` from server/src/graphql.';
writeFileSync(
  join(packageRoot, 'server/schema.graphql'),
  `${notice}\n\n${printSchema(lexicographicSortSchema(schema))}\n`,
);
