import { systemClock } from '../platform/clock.ts';
import { createLog } from '../platform/log.ts';
import type { Services } from '../platform/services.ts';
import type { Settings } from '../platform/settings.ts';
import { prepareDatabase } from './prepare-database.ts';
import { closeServices, createServices } from './services.ts';
import { withDatabase } from './with-database.ts';

/** Lends a command the services on a migrated database, whether or not Belfry is running. */
export function withServices(settings: Settings, work: (services: Services) => Promise<void>): Promise<void> {
  const log = createLog('error');
  return withDatabase(settings, log, async (databaseUrl) => {
    const secretKey = await prepareDatabase(settings, databaseUrl, log);
    const services = createServices(settings, { databaseUrl, secretKey, clock: systemClock, log });
    await work(services).finally(() => closeServices(services));
  });
}
