import type { TestProject } from 'vitest/node';
import { throwawayCluster } from '../../src/platform/cluster/throwaway.ts';
import { createPool } from '../../src/platform/database.ts';
import { createLog } from '../../src/platform/log.ts';
import { migrate } from '../../src/platform/migrate.ts';
import { createDatabaseIn, TEMPLATE } from './cluster.ts';

declare module 'vitest' {
  interface ProvidedContext {
    clusterUrl: string;
  }
}

/** One cluster for the run, holding a migrated template that each test clones. */
export default async function setUp(project: TestProject) {
  const cluster = await throwawayCluster();
  try {
    const pool = createPool(await createDatabaseIn(cluster.url, TEMPLATE, 'template0'), createLog('silent'));
    await migrate(pool).finally(() => pool.end());
  } catch (error) {
    await cluster.discard();
    throw error;
  }
  project.provide('clusterUrl', cluster.url);
  return cluster.discard;
}
