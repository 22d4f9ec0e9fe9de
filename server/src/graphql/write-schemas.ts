import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { lexicographicSortSchema, printSchema } from 'graphql';
import { packageRoot } from '../platform/paths.ts';
import { publicSchema } from './public/schema.ts';
import { schema } from './schema.ts';

const notice = '# Written by `pnpm generate` from server/src/graphql.';
const files = { 'schema.graphql': schema, 'schema-public.graphql': publicSchema };
for (const [name, served] of Object.entries(files)) {
  writeFileSync(
    join(packageRoot, 'server', name),
    `${notice}\n\n${printSchema(lexicographicSortSchema(served))}\n`,
  );
}
