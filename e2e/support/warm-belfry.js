// `belfry start` for one installation after another. Each line on standard input names the role and the settings of one.
import { createInterface } from 'node:readline';
import { readSettings } from '../../server/dist/cli/settings.js';
import { start } from '../../server/dist/cli/start.js';

const ownEnv = { ...process.env };
// It does not outlive the tests.
const lines = createInterface(process.stdin).on('close', () => process.exit(1));

for await (const line of lines) {
  const { role, env } = JSON.parse(line);
  process.env = { ...ownEnv, ...env };
  await start(readSettings(process.env), role);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.removeAllListeners(signal);
  console.log('Free again.');
}
