import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createLog } from '../log.ts';
import { Cluster } from './cluster.ts';

/** A cluster for tests and tools, quick because it need not survive a power cut. */
export async function throwawayCluster(): Promise<{ url: string; discard: () => Promise<void> }> {
  const folder = mkdtempSync(join(tmpdir(), 'belfry-throwaway-'));
  const cluster = await Cluster.join(folder, createLog('silent'), {
    fsync: 'off',
    full_page_writes: 'off',
    wal_level: 'minimal',
    max_wal_senders: '0',
    max_connections: '400',
  });
  return {
    url: cluster.url,
    discard: async () => {
      await cluster.leave();
      rmSync(folder, { recursive: true });
    },
  };
}
