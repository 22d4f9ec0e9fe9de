// `pnpm generate`: the Prisma client, then the committed GraphQL schemas.
import { generatePrismaClient } from './prisma-client.ts';
import { run } from './shell.js';

generatePrismaClient();
run('node_modules/.bin/tsx', ['src/graphql/write-schemas.ts'], { folder: 'server' });
