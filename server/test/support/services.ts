import { rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { closeServices, createServices } from '../../src/cli/services.ts';
import { readSettings } from '../../src/cli/settings.ts';
import { createLog } from '../../src/platform/log.ts';
import type { Services } from '../../src/platform/services.ts';
import { TestClock } from './clock.ts';
import { testDatabase } from './database.ts';
import { PrismaLoans } from './prisma.ts';

export interface TestServices extends Services {
  clock: TestClock;
  /** Every log line so far. Its name is in `msg`. */
  logged: Record<string, unknown>[];
}

const LOOPBACK = '127.0.0.0/8,::1/128';

/** Knows no outside name, so that no test can reach a real provider, whatever it calls. */
async function loopbackOnly(hostname: string): Promise<string[]> {
  if (/(^|\.)localhost$/.test(hostname)) return ['127.0.0.1'];
  throw Object.assign(new Error('Tests resolve no outside name.'), { code: 'ENOTFOUND' });
}

/**
 * Real services on a new database, closed when the running test finishes. An empty variable unsets a default.
 * To act as a second process, pass the first one's `settings.databaseUrl` as DATABASE_URL.
 */
export async function testServices(env: Record<string, string> = {}): Promise<TestServices> {
  const databaseUrl = env.DATABASE_URL ?? (await testDatabase());
  const secretKey = env.BELFRY_SECRET_KEY ?? 'a-secret-key-that-only-tests-use';
  // Processes on one database share a data folder.
  const dataDir = join(tmpdir(), `belfry-data-${basename(new URL(databaseUrl).pathname)}`);
  onTestFinished(() => rmSync(dataDir, { recursive: true, force: true }));
  const settings = readSettings({
    BELFRY_DATA_DIR: dataDir,
    DATABASE_URL: databaseUrl,
    BELFRY_SECRET_KEY: secretKey,
    BELFRY_ALLOW_PRIVATE_TARGETS: LOOPBACK,
    BELFRY_ALLOW_PRIVATE_SUBSCRIBER_TARGETS: LOOPBACK,
    ...env,
  });
  const logged: TestServices['logged'] = [];
  const log = createLog(settings.logLevel, { write: (line) => void logged.push(JSON.parse(line)) });
  const clock = new TestClock();

  const loans = new PrismaLoans();
  const services = createServices(settings, {
    databaseUrl,
    secretKey,
    clock,
    log,
    lookup: loopbackOnly,
    clientFor: loans.borrow,
  });
  onTestFinished(() => closeServices(services).then(loans.giveBack));
  return { ...services, clock, logged };
}
