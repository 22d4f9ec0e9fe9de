// An update can promise the next one by a time. Only the latest public update's promise stands, so a newer update ends
// it, a retraction brings the one before back, and a note or a correction leaves it alone.
import type { Incident, IncidentUpdate, Prisma } from '../../generated/prisma/client.ts';
import { inputError } from '../../platform/input.ts';
import type { Services } from '../../platform/services.ts';
import { DAY_MS } from '../../platform/time.ts';

const FURTHEST_DAYS = 30;

/** Finds the update whose promise stands, among an incident's `updates`. */
export const latestPublicUpdate = {
  where: { internal: false, retractedAt: null },
  orderBy: { number: 'desc' },
  take: 1,
} satisfies Prisma.IncidentUpdateFindManyArgs;

/** The time that the incident's latest public update has promised, even if it has passed. */
export function promiseOf(
  { resolvedAt, retractedAt }: Pick<Incident, 'resolvedAt' | 'retractedAt'>,
  latest: Pick<IncidentUpdate, 'nextUpdateBy'> | null | undefined,
): Date | null {
  return resolvedAt || retractedAt ? null : (latest?.nextUpdateBy ?? null);
}

/** What pages and messages say of a promise: its time, while that lies ahead. */
export function whileAhead(promise: Date | null, now: Date): { nextUpdateBy?: string } {
  return promise && promise > now ? { nextUpdateBy: promise.toISOString() } : {};
}

/** `incident` is as the update leaves it. */
export function checkPromise(incident: Incident, promise: Date, internal: boolean, now: Date): void {
  const path = ['nextUpdateBy'];
  if (internal) throw inputError('NOT_ALLOWED', path, 'Only a public update can promise the next one.');
  if (incident.resolvedAt) throw inputError('NOT_ALLOWED', path, 'A resolved incident has no next update.');
  if (promise <= now) throw inputError('INVALID', path, 'This time has passed. Choose a later one.');
  if (promise.getTime() - now.getTime() > FURTHEST_DAYS * DAY_MS)
    throw inputError('INVALID', path, `Promise a time within ${FURTHEST_DAYS} days.`);
}

/** Time alone changes no page, so this writes to the updates whose promised time has come. */
export async function notePromisesRunOut({ db, clock }: Services): Promise<void> {
  await db.incidentUpdate.updateMany({
    where: { promiseRanOut: false, nextUpdateBy: { lte: clock.now() } },
    data: { promiseRanOut: true },
  });
}
