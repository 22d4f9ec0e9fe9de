import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createOnce } from '../../platform/files.ts';
import { announceOnCommit } from '../../platform/live.ts';
import type { Services } from '../../platform/services.ts';
import type { Settings } from '../../platform/settings.ts';

// A worker reads only the journal in its own data folder. So each folder that takes opt-outs is listed in the database,
// and a worker that starts or comes out of an outage sends nothing until the others have handed theirs in.

export const ROLL_CALL_TOPIC = 'journals';

/** A machine that is gone for good must not keep everyone from hearing of an incident. */
const PATIENCE_MS = 20_000;

/** A worker's wait for the journals of other data folders. */
export class RollCall {
  private call?: { outages: number; at: Date; until: number; isOver: boolean };

  constructor(private readonly services: Services) {}

  /** Once it is over, it asks the database nothing until the next outage. */
  async isOver(): Promise<boolean> {
    const { db, databaseWatch, clock, live, log, settings } = this.services;
    const { outages } = databaseWatch;
    if (this.call?.outages !== outages) {
      const [{ at }] = await db.$queryRaw<[{ at: Date }]>`SELECT now()::timestamptz(3) AS at`;
      this.call = { outages, at, until: clock.now().getTime() + PATIENCE_MS, isOver: false };
    }
    const { call } = this;
    if (call.isOver) return true;

    const where = { id: { not: await folderId(settings) }, handedInAt: { lt: call.at } };
    const count = await db.journalFolder.count({ where });
    if (count > 0 && clock.now().getTime() < call.until) {
      live.announce(ROLL_CALL_TOPIC);
      return false;
    }
    if (count > 0) {
      await db.journalFolder.deleteMany({ where });
      log.warn({ count }, 'journals_not_handed_in');
    }
    return (call.isOver = true);
  }
}

/** Call it when the database has this data folder's whole journal. */
export async function answerRollCall({ db, settings }: Services): Promise<void> {
  const id = await folderId(settings);
  if (!id) return;
  await db.$executeRaw`
    INSERT INTO "JournalFolder" VALUES (${id}, now()) ON CONFLICT (id) DO UPDATE SET "handedInAt" = now()`;
}

/** For a process that stops with its journal handed in. Any other that uses the folder lists it again. */
export async function leaveRoll({ db, settings }: Services): Promise<void> {
  const id = await folderId(settings);
  await db.$transaction(async (tx) => {
    await tx.journalFolder.deleteMany({ where: { id } });
    await announceOnCommit(tx, ROLL_CALL_TOPIC);
  });
}

/** Empty for a folder that cannot be written, which has no journal either. */
async function folderId({ dataDir }: Settings): Promise<string> {
  const file = join(dataDir, 'folder-id');
  if (!existsSync(file)) await createOnce(file, randomUUID()).catch(() => undefined);
  return readFile(file, 'utf8').catch(() => '');
}
