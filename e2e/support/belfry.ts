import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base } from '@playwright/test';
import pg from 'pg';
import { Cluster } from '../../server/src/platform/cluster/cluster.ts';
import { createLog } from '../../server/src/platform/log.ts';
import { HeadStart, SHORT_LIVED } from './head-start.ts';
import { freePort, Process } from './process.ts';
import { WarmPool, WarmProcess } from './warm-process.ts';

export { expect } from '@playwright/test';

export const ADMIN_KEY = 'an-admin-key-that-only-tests-ever-use';
export const RUNNING = /^Belfry is running/m;

type Env = Record<string, string>;

interface StartOptions {
  role?: 'all' | 'api' | 'public' | 'worker';
  /** For this process only. An empty value unsets a default. */
  env?: Env;
}

/** An installation that starts empty: a data folder, a port, and any number of real processes from the build. */
export class Belfry {
  readonly folder = mkdtempSync(join(tmpdir(), 'belfry-e2e-'));
  /** The settings of every process started from now on. */
  readonly env: Env;
  readonly processes: Process[] = [];
  nodeFlags: string[];

  constructor(
    port: number,
    private readonly headStart?: HeadStart,
  ) {
    this.nodeFlags = headStart ? SHORT_LIVED : [];
    this.env = {
      BELFRY_DATA_DIR: join(this.folder, 'data'),
      BELFRY_PORT: String(port),
      BELFRY_ADMIN_KEY: ADMIN_KEY,
      BELFRY_ALLOW_PRIVATE_TARGETS: '127.0.0.0/8',
    };
    headStart?.copyTo(this.dataDir);
  }

  get url() {
    return this.env.BELFRY_PUBLIC_URL ?? `http://127.0.0.1:${this.env.BELFRY_PORT}`;
  }

  get dataDir() {
    return this.env.BELFRY_DATA_DIR!;
  }

  /** The link printed most recently. */
  get firstAdminLink() {
    const output = this.processes.map((each) => each.output).join('');
    const link = output.match(/(?<=one-time link:\s+)\S+/g)?.at(-1);
    if (!link) throw new Error(`No first-admin link was printed:\n${output}`);
    return link;
  }

  /** Runs `belfry start` and waits until it is ready. */
  async start(options: StartOptions = {}) {
    const started = this.launchWarm(options) ?? this.launch(options);
    await started.printed(RUNNING);
    return started;
  }

  /** Runs `belfry start` without waiting. */
  launch({ role = 'all', env = {} }: StartOptions = {}) {
    return this.run(process.execPath, [...this.nodeFlags, 'bin/belfry.js', 'start', '--role', role], env);
  }

  private launchWarm({ role = 'all', env: own = {} }: StartOptions) {
    const [pool, env] = [this.headStart?.warmPool, { ...this.env, ...own }];
    // Node.js reads its own settings only when a process starts.
    if (!pool || Object.keys(env).some((name) => name.startsWith('NODE_'))) return null;
    const started = pool.lend().serve(role, env);
    this.processes.push(started);
    return started;
  }

  /** Runs any program with this installation's settings. */
  run(program: string, args: string[], env: Env = {}) {
    const started = new Process(program, args, { ...this.env, ...env });
    this.processes.push(started);
    return started;
  }

  /** Asks the API with the admin key, and returns `data`. Errors and `userErrors` are thrown. */
  async graphql(query: string, variables: object = {}) {
    const response = await fetch(`${this.url}/graphql`, {
      method: 'POST',
      headers: { authorization: `Bearer ${ADMIN_KEY}`, 'content-type': 'application/json' },
      body: JSON.stringify({ query, variables }),
    });
    const { data, errors = [] } = await response.json();
    const payloads = Object.values<{ userErrors?: object[] } | null>(data ?? {});
    const problems = [...errors, ...payloads.flatMap((payload) => payload?.userErrors ?? [])];
    if (!data || problems.length > 0) throw new Error(`${response.status}: ${JSON.stringify(problems)}`);
    return data;
  }

  /** Runs a statement in the private cluster, even while no process is up, and returns the rows. */
  async sql(statement: string, values: unknown[] = []) {
    return this.withDatabase(async (client) => (await client.query(statement, values)).rows);
  }

  async withDatabase<Result>(work: (client: pg.Client) => Promise<Result>) {
    const cluster = await Cluster.join(this.dataDir, createLog('silent'));
    const client = new pg.Client(cluster.url);
    try {
      await client.connect();
      return await work(client);
    } finally {
      await client.end();
      await cluster.leave();
    }
  }

  /** Prints what each process said last, to explain a failure. */
  showOutput() {
    for (const { pid, output } of this.processes) console.log(`Process ${pid}:\n${output.slice(-4000)}`);
  }

  async remove() {
    await Promise.all(
      this.processes.map((each) =>
        each instanceof WarmProcess ? this.headStart!.warmPool!.takeBack(each) : each.kill(),
      ),
    );
    // The last to leave a cluster stops it.
    if (existsSync(join(this.dataDir, 'postgres/postmaster.pid'))) await this.sql('SELECT');
    rmSync(this.folder, { recursive: true, force: true });
  }
}

/** Playwright's `test`, with a `belfry` that is not yet started and is removed afterwards. */
export const test = base.extend<{ belfry: Belfry }, { hasHeadStart: boolean; headStart?: HeadStart }>({
  hasHeadStart: [false, { scope: 'worker', option: true }],
  headStart: [
    async ({ hasHeadStart }, use) => {
      const headStart = hasHeadStart ? new HeadStart(new WarmPool()) : undefined;
      await headStart?.prepare();
      await use(headStart);
      headStart?.remove();
    },
    { scope: 'worker' },
  ],
  belfry: async ({ headStart }, use, testInfo) => {
    const belfry = new Belfry(await freePort(), headStart);
    await use(belfry);
    if (testInfo.status !== testInfo.expectedStatus) belfry.showOutput();
    await belfry.remove();
  },
});
