import { createHash } from 'node:crypto';
import { type Entry, journalSize, readJournal } from '../../ledger/journal.ts';
import { type Database, takeLock } from '../../platform/database.ts';
import { inTransaction, type Services } from '../../platform/services.ts';
import { applyEntry } from './apply.ts';

const ENTRIES_PER_STEP = 20;
/** What a new subscription outdates. An erasure cannot be taken back, so these are left out beforehand. */
const OUTDATED_BY_SUBSCRIBING = ['unsubscribe', 'unsubscribeAddress', 'remove', 'complaint', 'stop'];

/**
 * Keeps the database up to date with the journal. The database stores how far it has read, so one that was
 * restored, by whatever means, reads again what came after its backup.
 */
export class JournalFollower {
  /** What this process last saw to the end. It starts afresh after an outage, from which another database may return. */
  private seen?: { size: number; outages: number };
  private running?: Promise<void>;
  private readonly startedAt: Date;

  constructor(private readonly services: Services) {
    this.startedAt = services.clock.now();
  }

  /** Returns once the database has everything that the journal held at the call. It asks nothing if nothing is new. */
  async catchUp(): Promise<void> {
    const { settings, databaseWatch } = this.services;
    const [size, { outages }] = [journalSize(settings), databaseWatch];
    if (size === 0) this.seen = { size, outages };
    // It was replaced.
    else if (size < (this.seen?.size ?? 0)) this.seen = undefined;
    while (!this.seen || this.seen.size < size || this.seen.outages < outages)
      await (this.running ??= this.readOn().finally(() => (this.running = undefined)));
  }

  private async readOn(): Promise<void> {
    const { settings, databaseWatch, db, log } = this.services;
    const [size, { outages }] = [journalSize(settings), databaseWatch];
    // What a running process sees applied is in its database. Of anything earlier, that is not known.
    const isUnbroken = this.seen?.outages === outages;
    const isThere = ({ applied, at }: Entry): boolean => applied && isUnbroken && at >= this.startedAt;
    const id = await this.identity();
    if (id) {
      let start = await positionOf(db, id);
      // Beyond the end, the position belongs to a longer copy of this file.
      if (start > journalSize(settings)) {
        await db.journalPosition.update({ where: { id }, data: { bytes: 0 } });
        start = 0;
      }
      const lines = [];
      for await (const line of readJournal(settings, start)) lines.push(line);
      const due = withoutOutdated(lines).filter(({ entry }) => !isThere(entry));
      for (let done = 0; done < due.length; done += ENTRIES_PER_STEP)
        await this.step(id, due.slice(done, done + ENTRIES_PER_STEP));
      if (lines.length > 0) await advance(db, id, lines.at(-1)!.end);
      if (due.length > 0) log.info({ count: due.length }, 'journal_applied');
    }
    this.seen = { size, outages };
  }

  private step(id: string, lines: Line[]): Promise<void> {
    return this.services.db.$transaction(async (tx) => {
      // Another process may be reading the same file.
      await takeLock(tx, `journal ${id}`);
      const services = inTransaction(this.services, tx);
      const position = await positionOf(services.db, id);
      for (const { entry, end } of lines) if (end > position) await applyEntry(services, entry);
      await advance(services.db, id, lines.at(-1)!.end);
    });
  }

  /** Each machine may have a journal of its own. One is known by its first entry, wherever it is copied. */
  private async identity(): Promise<string | null> {
    for await (const { entry } of readJournal(this.services.settings, 0))
      return createHash('sha256').update(JSON.stringify(entry)).digest('hex');
    return null;
  }
}

interface Line {
  entry: Entry;
  end: number;
}

function withoutOutdated(lines: Line[]): Line[] {
  const subscribedAt = new Map<string, number>();
  for (const { entry, end } of lines)
    if (entry.kind === 'subscribe')
      for (const fingerprint of entry.fingerprints) subscribedAt.set(fingerprint, end);

  return lines.map(({ entry, end }) => {
    if (!('fingerprints' in entry) || !OUTDATED_BY_SUBSCRIBING.includes(entry.kind)) return { entry, end };
    const fingerprints = entry.fingerprints.filter((one) => (subscribedAt.get(one) ?? 0) < end);
    return { entry: { ...entry, fingerprints }, end };
  });
}

async function positionOf(db: Database, id: string): Promise<number> {
  return Number((await db.journalPosition.findUnique({ where: { id } }))?.bytes ?? 0);
}

async function advance(db: Database, id: string, bytes: number): Promise<void> {
  await db.$executeRaw`
    INSERT INTO "JournalPosition" AS stored VALUES (${id}, ${bytes})
    ON CONFLICT (id) DO UPDATE SET bytes = greatest(stored.bytes, excluded.bytes)`;
}
