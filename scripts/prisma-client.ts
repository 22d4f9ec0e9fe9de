import { run } from './shell.js';
import { whenStale } from './stale.js';

export function generatePrismaClient(): void {
  const step = {
    name: 'prisma-client',
    inputs: ['prisma/schema', 'prisma/package.json'],
    outputs: ['server/src/generated/prisma/client.ts'],
  };
  whenStale(step, () => {
    run('node_modules/.bin/prisma', ['generate', '--schema', 'schema', '--no-hints'], {
      step: 'Generating the database client',
      folder: 'prisma',
      // Prisma downloads a native engine unless it is given a file for one. `generate` never runs it.
      env: { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1' },
    });
  });
}
