import { randomBytes } from 'node:crypto';
import { createReadStream, statSync } from 'node:fs';
import { appendFile, mkdir, stat, truncate } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { ifThere } from '../platform/files.ts';
import type { Services } from '../platform/services.ts';
import type { Settings } from '../platform/settings.ts';

// The journal of opt-outs: a file in the data folder, to which every process appends. It holds what the database
// could not take, and what a restored backup would not know. `audience/opt-outs` brings the database up to date with it.

/** Room for about 5,000 entries. The private cluster is on the same disk, so when that is full, it takes no opt-out either. */
const RESERVE_BYTES = 2 ** 20;
/** A little at a time, since whatever filled the disk will take the rest. */
const RELEASE_BYTES = 4096;

const fingerprints = z.array(z.hex().length(32));
/** Lets an opt-out be stored for someone whom a restored backup has never heard of. */
const origin = z.object({ projectId: z.guid(), channel: z.string() });

/** Lines outlive upgrades, so a released kind must keep working. */
const decision = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['unsubscribe', 'leaveLists']), fingerprints, origin: origin.optional() }),
  z.object({
    kind: z.enum(['remove', 'complaint', 'stop', 'subscribe', 'rejoinLists', 'start']),
    fingerprints,
  }),
  /** Every subscription of an e-mail address: its own, and the webhooks whose contact it is. */
  z.object({ kind: z.literal('unsubscribeAddress'), fingerprints, projectId: z.guid() }),
  /** `link` is what a member's link says: their id, the project's, and the kinds of mail. */
  z.object({ kind: z.literal('memberMailOff'), link: z.string() }),
  z.object({ kind: z.literal('memberMailOn'), memberId: z.guid(), projectId: z.guid() }),
]);

const entry = z.object({ at: z.coerce.date(), applied: z.boolean() }).and(decision);

/** Somebody's "no", or their taking it back. It never holds an address. */
export type Decision = z.infer<typeof decision>;
export type Entry = z.infer<typeof entry>;

export function journalPath({ dataDir }: Settings): string {
  return join(dataDir, 'opt-outs.jsonl');
}

/** Call it once the database has the decision. */
export async function noteApplied(services: Services, decided: Decision): Promise<void> {
  if ('fingerprints' in decided && decided.fingerprints.length === 0) return;
  await services.commitSoFar?.();
  await noteUncommitted(services, decided);
}

/**
 * For a decision that holds even if the transaction which stores it should fail. Without the line only a restore is
 * worse off, so a failure is just logged.
 */
export async function noteUncommitted(services: Services, decided: Decision): Promise<void> {
  await append(services, decided, true).catch((error: Error) =>
    services.log.error({ cause: error.message }, 'journal_not_written'),
  );
}

/** For a decision that the database could not take. It is on disk when this returns. */
export function keepForLater(services: Services, decided: Decision): Promise<void> {
  return append(services, decided, false);
}

async function append({ settings, clock }: Services, decided: Decision, applied: boolean): Promise<void> {
  await mkdir(settings.dataDir, { recursive: true, mode: 0o700 });
  // The first line break ends a line that a crash or a full disk cut short.
  const line = `\n${JSON.stringify({ at: clock.now(), applied, ...decided })}\n`;
  for (;;) {
    try {
      return await appendFile(journalPath(settings), line, { mode: 0o600, flush: true });
    } catch (error) {
      const isFull = ['ENOSPC', 'EDQUOT'].includes((error as NodeJS.ErrnoException).code ?? '');
      const left = isFull ? await reservedBytes(settings) : 0;
      if (left === 0) throw error;
      await truncate(reservePath(settings), Math.max(0, left - RELEASE_BYTES));
    }
  }
}

/** Takes room on the disk ahead of time, which the journal gets when the disk is full. */
export async function reserveRoom(settings: Settings): Promise<void> {
  const missing = RESERVE_BYTES - (await reservedBytes(settings));
  // Random, so that no file system can compress it.
  if (missing > 0) await appendFile(reservePath(settings), randomBytes(missing));
}

function reservePath({ dataDir }: Settings): string {
  return join(dataDir, 'opt-outs.reserve');
}

async function reservedBytes(settings: Settings): Promise<number> {
  return (await ifThere(stat(reservePath(settings))))?.size ?? 0;
}

/** Asked before every claim, where a system call costs less than a promise. A folder that cannot be read has no journal. */
export function journalSize(settings: Settings): number {
  try {
    return statSync(journalPath(settings), { throwIfNoEntry: false })?.size ?? 0;
  } catch {
    return 0;
  }
}

/** The whole entries from byte `start` on, each with the byte after it. Damaged lines are passed over. */
export async function* readJournal(
  settings: Settings,
  start: number,
): AsyncGenerator<{ entry: Entry; end: number }> {
  let [end, rest] = [start, ''];
  for await (const chunk of createReadStream(journalPath(settings), { start, encoding: 'latin1' })) {
    const lines = (rest + (chunk as string)).split('\n');
    rest = lines.pop()!;
    for (const line of lines) {
      end += line.length + 1;
      const read = line && entryOf(line);
      if (read) yield { entry: read, end };
    }
  }
}

function entryOf(line: string): Entry | null {
  try {
    return entry.parse(JSON.parse(line));
  } catch {
    return null;
  }
}
