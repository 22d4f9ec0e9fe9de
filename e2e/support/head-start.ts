import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Cluster } from '../../server/src/platform/cluster/cluster.ts';
import { createPool } from '../../server/src/platform/database.ts';
import { createLog } from '../../server/src/platform/log.ts';
import { migrate } from '../../server/src/platform/migrate.ts';
import type { WarmPool } from './warm-process.ts';

/** In a process that lives for seconds, optimising code costs more than it saves. */
export const SHORT_LIVED = ['--no-opt', '--liftoff-only', '--min-semi-space-size=32'];

/** What an installation is spared when its test is not about starting, crashing or speed. */
export class HeadStart {
  private readonly template = mkdtempSync(join(tmpdir(), 'belfry-template-'));

  /** Without a pool, every start is a new process, as a test that signals or kills one needs. */
  constructor(readonly warmPool?: WarmPool) {}

  async prepare() {
    const log = createLog('silent');
    const cluster = await Cluster.join(this.template, log, { fsync: 'off' });
    const pool = createPool(cluster.url, log);
    try {
      await migrate(pool);
      await pool.query('ALTER SYSTEM SET fsync = off');
    } finally {
      await pool.end();
      await cluster.leave();
    }
  }

  /** Makes a data folder whose database is migrated, and otherwise empty. */
  copyTo(dataDir: string) {
    execFileSync('cp', ['-Rp', this.template, dataDir]);
  }

  remove() {
    this.warmPool?.end();
    rmSync(this.template, { recursive: true, force: true });
  }
}
