import { generatePrismaClient } from './prisma-client.ts';
import { manifest, pnpm } from './shell.js';
import { whenStale } from './stale.js';

const everyBuildsInputs = ['pnpm-lock.yaml', 'tsconfig.base.json'];

/** What each package's `dist` is made from. */
const sources = {
  server: ['server/src', 'server/build.js', 'server/tsconfig.json', 'prisma/schema'],
  admin: ['admin', 'server/schema.graphql', 'server/src/messages/languages'],
  'status-widget': ['status-widget', 'server/src/messages/languages/en/widget.ts'],
};

/** Builds whatever is stale. */
export function build(): void {
  generatePrismaClient();
  for (const [name, inputs] of Object.entries(sources)) {
    if (!manifest(name).scripts?.build) continue;
    whenStale({ name, inputs: [...everyBuildsInputs, ...inputs], outputs: [`${name}/dist`] }, () => {
      pnpm(['--dir', name, 'run', 'build'], { step: `Building ${name}` });
    });
  }
}
