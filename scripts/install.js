// The first step of `npm start`, `npm test` and `npm run build`. It needs nothing but Node.js.
import { fail, pnpm } from './shell.js';
import { whenStale } from './stale.js';

const OLDEST_NODE = '20.19';
const packages = ['.', 'server', 'admin', 'status-widget', 'prisma', 'e2e'];

if (process.versions.node.localeCompare(OLDEST_NODE, 'en', { numeric: true }) < 0) {
  fail(`Belfry needs Node.js ${OLDEST_NODE} or later, and this is ${process.versions.node}.`);
}

const step = {
  name: 'install',
  inputs: ['pnpm-lock.yaml', 'pnpm-workspace.yaml', ...packages.map((folder) => `${folder}/package.json`)],
  outputs: ['node_modules/.modules.yaml', ...packages.map((folder) => `${folder}/node_modules`)],
};
whenStale(step, () => {
  // Building needs the development packages, whatever NODE_ENV says.
  pnpm(
    [
      'install',
      '--frozen-lockfile',
      '--prod=false',
      // Or `prepare` could start this again. No package needs a script of its own.
      '--ignore-scripts',
      '--config.confirm-modules-purge=false',
      '--config.update-notifier=false',
    ],
    { step: 'Installing packages' },
  );
});
