import type { Feedback } from '../channels/email/feedback.ts';
import type { Prisma, Suppression } from '../generated/prisma/client.ts';
import type { Transaction } from '../platform/database.ts';
import { groupBy } from '../platform/group-by.ts';
import type { Services } from '../platform/services.ts';
import { doubt } from './doubts.ts';
import { noteApplied } from './journal.ts';
import { updateRecipients } from './recipient-locks.ts';
import { fingerprintOf, hexOf } from './recipients.ts';

const suppressions = { gone: 'GONE', complaint: 'COMPLAINT', optOut: 'OPT_OUT' } as const;

/** Stops all messages to these recipients. A person's own "no" replaces a bounce, which an admin could lift. */
export async function suppress(
  { clock }: Services,
  tx: Transaction,
  who: Prisma.RecipientWhereInput,
  suppression: Suppression,
): Promise<number> {
  const weaker = suppression === 'GONE' ? [null] : [null, 'GONE' as const];
  const where = { AND: who, OR: weaker.map((present) => ({ suppression: present })) };
  return updateRecipients(tx, where, { suppression, suppressedAt: clock.now() });
}

/** Lets messages to these recipients be tried again, if they are suppressed for one of these reasons. */
export async function liftSuppression(
  { db, clock }: Services,
  who: Prisma.RecipientWhereInput,
  reasons: Suppression[],
): Promise<number> {
  const where = { AND: who, suppression: { in: reasons } };
  return updateRecipients(db, where, { suppression: null, suppressedAt: null, reactivatedAt: clock.now() });
}

/** Gives how many were suppressed. An address that the project never had is not stored. */
export async function applyFeedback(
  services: Services,
  projectId: string,
  reports: Feedback[],
): Promise<number> {
  let suppressed = 0;
  for (const [kind, ofKind] of groupBy(reports, (report) => report.kind)) {
    const fingerprints = ofKind.map(({ address }) =>
      fingerprintOf(services.vault, projectId, 'email', address),
    );
    const count = await (kind === 'doubtful'
      ? doubt(services, fingerprints)
      : suppress(services, services.db, { fingerprint: { in: fingerprints } }, suppressions[kind]));
    suppressed += count;
    if (count > 0 && (kind === 'complaint' || kind === 'optOut')) {
      const said = kind === 'optOut' ? 'stop' : kind;
      await noteApplied(services, { kind: said, fingerprints: fingerprints.map(hexOf) });
    }
  }
  if (suppressed > 0) services.log.info({ projectId, count: suppressed }, 'recipients_suppressed');
  return suppressed;
}
