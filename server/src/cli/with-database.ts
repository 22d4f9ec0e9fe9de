import type { Logger } from 'pino';
import { Cluster } from '../platform/cluster/cluster.ts';
import type { Settings } from '../platform/settings.ts';

/** Lends the database's URL: `DATABASE_URL`, or that of Belfry's own PostgreSQL, which runs while anyone uses it. */
export async function withDatabase<Result>(
  { databaseUrl, dataDir }: Settings,
  log: Logger,
  work: (databaseUrl: string) => Promise<Result>,
): Promise<Result> {
  if (databaseUrl) return work(databaseUrl);
  const cluster = await Cluster.join(dataDir, log);
  try {
    return await work(cluster.url);
  } finally {
    await cluster.leave();
  }
}
