import { createRequire } from 'node:module';
import { defineConfig } from 'vitest/config';

/** The slow checks of the whole system: killed processes, floods, and workers against unkind relays. */
const system = [
  'test/audience/floods/floods.test.ts',
  'test/channels/email/dkim.test.ts',
  'test/monitoring/alerts/storm.test.ts',
  'test/page/feed-parser.test.ts',
  'test/page/mirror/mirror.test.ts',
  'test/platform/cluster.test.ts',
  'test/platform/database-watch.test.ts',
  'test/sending/blame.test.ts',
  'test/sending/relays.test.ts',
  'test/sending/unkind-relays.test.ts',
  'test/status/histories.test.ts',
  'test/web/viewers/no-leak.test.ts',
];

/** The longest of the rest. They run with the system's checks, which keeps `npm test` under 8 minutes. */
const long = [
  'test/access/every-field.test.ts',
  'test/audience/approvals/approvals.test.ts',
  'test/audience/customers.test.ts',
  'test/audience/digests/digests.test.ts',
  'test/audience/opt-outs/journal.test.ts',
  'test/dependents/delete-project.test.ts',
  'test/graphql/schema.test.ts',
  'test/insight/properties.test.ts',
  'test/lists/dry-run.test.ts',
  'test/monitoring/alerts/groups.test.ts',
  'test/page/editions/editions.test.ts',
  'test/proposals/limits.test.ts',
  'test/sending/failures.test.ts',
  'test/sending/fan-out.test.ts',
  'test/status/reports/corrected-uptime.test.ts',
  'test/status/reports/uptime.test.ts',
  'test/upgrade/held.test.ts',
  'test/web/viewers/private-page.test.ts',
];
const slow = [...system, ...long];

export const shared = defineConfig({
  // Libraries load graphql's CommonJS build. Vite would give our code the ES one, and the two reject each other's types.
  resolve: { alias: [{ find: /^graphql$/, replacement: createRequire(import.meta.url).resolve('graphql') }] },
  oxc: { decorator: { legacy: true } },
  test: {
    globalSetup: 'test/support/global-setup.ts',
    // Loading the server takes longer than most files' tests, and those mostly wait for PostgreSQL.
    isolate: false,
    maxWorkers: 4,
    // Fewer garbage collections.
    execArgv: ['--min-semi-space-size=64', '--max-semi-space-size=64'],
    // It only ends a test that hangs. The longest take over a minute on two busy cores.
    testTimeout: 400_000,
    hookTimeout: 60_000,
    // Most polls are GraphQL queries. Asked more often, they take the processor from what they wait for.
    expect: { poll: { timeout: 20_000, interval: 75 } },
  },
});

/** `--mode quick` and `--mode system` each run their part. Without a mode, any test can be named. */
export default defineConfig(({ mode }) => ({
  ...shared,
  test: {
    ...shared.test,
    include: mode === 'system' ? slow : ['test/**/*.test.ts'],
    exclude: mode === 'quick' ? slow : [],
  },
}));
