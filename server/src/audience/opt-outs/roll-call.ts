import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';
import type { JournalFolder } from '../../generated/prisma/client.ts';
import { createOnce } from '../../platform/files.ts';
import { announceOnCommit } from '../../platform/live.ts';
import type { Services } from '../../platform/services.ts';
import type { Settings } from '../../platform/settings.ts';
import { DAY_MS } from '../../platform/time.ts';

// A worker reads only the journal in its own data folder. So each folder that takes opt-outs is listed in the database,
// and a worker that starts or comes out of an outage sends nothing until the others have handed theirs in. They also
// answer unasked, so that a folder whose machine alone is cut off is noticed by its silence.

export const ROLL_CALL_TOPIC = 'journals';

/** A machine that is gone for good must not keep everyone from hearing of an incident. */
const PATIENCE_MS = 20_000;
export const ANSWER_EVERY_MS = 5000;
const SILENT_MS = 3 * ANSWER_EVERY_MS;
/** Counted from its last answer. Sending must resume within 30 seconds of a crash. */
const HELD_UNTIL_MS = 25_000;
const LOOK_EVERY_MS = 1000;
const FORGOTTEN_MS = 7 * DAY_MS;

/** A worker's wait for the journals of other data folders. */
export class RollCall {
  private call?: { outages: number; at: Date; until: number; isOver: boolean };
  private look?: { at: number; holds: Promise<boolean> };

  constructor(private readonly services: Services) {}

  /** Once it is over, it asks the database nothing until the next outage. */
  async isOver(): Promise<boolean> {
    const { db, databaseWatch, clock, live, log, settings } = this.services;
    const { outages } = databaseWatch;
    if (this.call?.outages !== outages) {
      const [{ at }] = await db.$queryRaw<[{ at: Date }]>`SELECT now()::timestamptz(3) AS at`;
      const longAgo = { lt: new Date(Number(at) - FORGOTTEN_MS) };
      await db.journalFolder.deleteMany({ where: { isMissing: true, handedInAt: longAgo } });
      this.call = { outages, at, until: clock.now().getTime() + PATIENCE_MS, isOver: false };
    }
    const { call } = this;
    if (call.isOver) return true;

    const where = { id: { not: await folderId(settings) }, handedInAt: { lt: call.at }, isMissing: false };
    const count = await db.journalFolder.count({ where });
    if (count > 0 && clock.now().getTime() < call.until) {
      live.announce(ROLL_CALL_TOPIC);
      return false;
    }
    if (count > 0) {
      await db.journalFolder.updateMany({ where, data: { isMissing: true } });
      log.warn({ count }, 'journals_not_handed_in');
    }
    return (call.isOver = true);
  }

  /** Whether a folder has just fallen silent. It may be taking opt-outs, and be back in a moment. */
  holdsSubscribers(): Promise<boolean> {
    const at = this.services.clock.now().getTime();
    if (!this.look || Math.abs(at - this.look.at) >= LOOK_EVERY_MS) {
      const holds = otherFolders(this.services).then((folders) =>
        folders.some(({ isSilent, isMissing, quietMs }) => isSilent && !isMissing && quietMs < HELD_UNTIL_MS),
      );
      this.look = { at, holds };
    }
    return this.look.holds;
  }
}

export interface OtherFolder extends JournalFolder {
  /** Since its last answer, by the database's clock. */
  quietMs: number;
  isSilent: boolean;
}

/** The data folders that are in use beside this process's own. */
export async function otherFolders({ db, settings }: Services): Promise<OtherFolder[]> {
  return db.$queryRaw<OtherFolder[]>`
    SELECT id, machine, "handedInAt", "isMissing", "publicPages"::text[], "quietMs", "quietMs" > ${SILENT_MS} AS "isSilent"
    FROM "JournalFolder", LATERAL (SELECT date_part('epoch', now() - "handedInAt") * 1000 AS "quietMs") quiet
    WHERE id <> ${await folderId(settings)} AND "quietMs" < ${FORGOTTEN_MS} ORDER BY machine`;
}

/** Call it when the database has this data folder's whole journal. */
export async function answerRollCall({ db, settings }: Services, publicPages: string[]): Promise<void> {
  const id = await folderId(settings);
  if (!id) return;
  await db.$executeRaw`
    INSERT INTO "JournalFolder" (id, "handedInAt", machine, "publicPages")
    VALUES (${id}, now(), ${hostname()}, ${publicPages}::uuid[])
    ON CONFLICT (id) DO UPDATE
    SET "handedInAt" = now(), machine = excluded.machine, "publicPages" = excluded."publicPages", "isMissing" = false`;
}

/** For a process that stops with its journal handed in. Any other that uses the folder lists it again. */
export async function leaveRoll({ db, settings }: Services): Promise<void> {
  const id = await folderId(settings);
  await db.$transaction(async (tx) => {
    await tx.journalFolder.deleteMany({ where: { id } });
    await announceOnCommit(tx, ROLL_CALL_TOPIC);
  });
}

/** For a machine that is gone for good. Should it answer after all, it is listed again. False if it is not silent. */
export async function forgetMachine(services: Services, name: string): Promise<boolean> {
  const ids = (await otherFolders(services))
    .filter(({ machine, isSilent }) => machine === name && isSilent)
    .map(({ id }) => id);
  await services.db.journalFolder.deleteMany({ where: { id: { in: ids } } });
  return ids.length > 0;
}

/** Empty for a folder that cannot be written, which has no journal either. */
async function folderId({ dataDir }: Settings): Promise<string> {
  const file = join(dataDir, 'folder-id');
  if (!existsSync(file)) await createOnce(file, randomUUID()).catch(() => undefined);
  return readFile(file, 'utf8').catch(() => '');
}
