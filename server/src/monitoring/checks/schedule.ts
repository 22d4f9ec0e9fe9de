import type { Transaction } from '../../platform/database.ts';
import { enqueue } from '../../platform/jobs.ts';
import type { Services } from '../../platform/services.ts';
import { checkerOf, type Claimed, LONGEST_CLAIM_SECONDS } from './checker.ts';

/** graphile-worker looks for due jobs once a second. So checks are taken this early, and begun by a timer. */
const AHEAD_MS = 2000;
/** Checks that fall due together, as after an outage, are spread out, and then keep their new times. */
const CHECKS_PER_ROUND = 250;
const SHORTEST_PAUSE_MS = 500;
/** Nothing wakes the job when a ping or a look at a heartbeat brings its time forward. */
const LONGEST_PAUSE_MS = 5000;
/** A look at a heartbeat sets the time of the next. This one holds only if its worker dies. */
const HEARTBEAT_CLAIM_SECONDS = 10;

const CLAIM = `
  WITH due AS (
    SELECT "monitorId", "dueAt" FROM "Probe" WHERE "dueAt" <= $1::timestamptz + interval '${AHEAD_MS} ms'
    ORDER BY "dueAt" LIMIT ${CHECKS_PER_ROUND} FOR NO KEY UPDATE SKIP LOCKED
  )
  UPDATE "Probe" p SET "dueAt" = greatest(due."dueAt", $1) + interval '1 s' *
    CASE p.kind WHEN 'heartbeat' THEN ${HEARTBEAT_CLAIM_SECONDS} ELSE least(p."everySeconds", ${LONGEST_CLAIM_SECONDS}) END
  FROM due JOIN "Monitor" m ON m.id = due."monitorId" WHERE p."monitorId" = due."monitorId"
  RETURNING p."monitorId", p.kind, p.sealed, p."everySeconds", p.revision, p."expectedFrom", p."expectedBy",
    due."dueAt", m."projectId", m."failsWhen"`;

/** Has a worker look for due checks as soon as the transaction commits. */
export function wakeChecks(tx: Transaction): Promise<void> {
  return enqueue(tx, 'startDueChecks', {}, { key: 'changed checks' });
}

/** Takes the due checks, each for this worker alone, and queues itself again. It waits for none of them. */
export async function startDueChecks(services: Services): Promise<void> {
  const { pool, ledgerDb, clock } = services;
  const claimed = await pool.query<Claimed>(CLAIM, [clock.now()]);
  for (const probe of claimed.rows) checkerOf(services).start(probe);

  const { rows } = await pool.query<{ next: Date | null; now: Date }>(
    'SELECT min("dueAt") AS next, now() FROM "Probe"',
  );
  const { next, now } = rows[0]!;
  if (!next) return;
  const pauseMs = Math.min(Math.max(+next - +clock.now() - AHEAD_MS, SHORTEST_PAUSE_MS), LONGEST_PAUSE_MS);
  await enqueue(ledgerDb, 'startDueChecks', {}, { runAt: new Date(+now + pauseMs), key: 'due checks' });
}
