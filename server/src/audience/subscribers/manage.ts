import { z } from 'zod';
import { type Project, Severity, type Subscriber } from '../../generated/prisma/client.ts';
import type { Transaction } from '../../platform/database.ts';
import { emailAddress } from '../../platform/email-address.ts';
import { inputError, line, parseInput } from '../../platform/input.ts';
import type { Services } from '../../platform/services.ts';
import { mailLane, recipientIdsFor } from '../recipients.ts';
import { followsReader } from './follows.ts';

const MAX_PER_CALL = 1000;

const keys = z.array(line(200)).max(1000).nullish();
const details = z.object({
  name: line(200).nullish(),
  components: keys,
  groups: keys,
  minSeverity: z.enum(Severity).nullish(),
});
const additions = z.object({
  subscribers: z
    .array(z.unknown())
    .max(MAX_PER_CALL, 'Add at most 1,000 subscribers in one call.')
    .pipe(z.array(details.extend({ email: z.string('Give an e-mail address.').pipe(emailAddress) }))),
});

/** Two lists that overlap in different orders would deadlock, so a project's lists are added one at a time. */
export async function lockSubscribers(tx: Transaction, projectId: string): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${`subscribers ${projectId}`}, 0))`;
}

/** Adds subscribers as confirmed. Whoever is on the list already, or has unsubscribed, is left as they are. */
export async function addSubscribers(
  { db, vault, clock }: Services,
  project: Project,
  input: unknown,
): Promise<{ added: number; existing: number }> {
  const { subscribers } = parseInput(additions, input);
  return db.$transaction(async (tx) => {
    await lockSubscribers(tx, project.id);
    const followsOf = await followsReader(tx, project.id);
    const addresses = subscribers.map(({ email }) => email);
    const ids = await recipientIdsFor(vault, tx, mailLane(project.id), addresses);
    const now = clock.now();

    const { count: added } = await tx.subscriber.createMany({
      skipDuplicates: true,
      data: subscribers.map((subscriber, index) => ({
        id: ids.get(subscriber.email) as number,
        projectId: project.id,
        name: subscriber.name || null,
        follows: followsOf(subscriber, ['subscribers', String(index)]),
        minSeverity: subscriber.minSeverity ?? 'INFO',
        state: 'ACTIVE',
        source: 'ADMIN',
        createdAt: now,
        confirmedAt: now,
      })),
    });
    return { added, existing: subscribers.length - added };
  });
}

/** Changes a name or filters, and never a subscriber's state. */
export async function updateSubscriber(
  { db }: Services,
  subscriber: Subscriber,
  input: unknown,
): Promise<Subscriber> {
  const changes = parseInput(details, input);
  const followsOf = await followsReader(db, subscriber.projectId);
  const [updated] = await db.subscriber.updateManyAndReturn({
    where: { id: subscriber.id, state: { not: 'UNSUBSCRIBED' } },
    data: {
      name: changes.name === '' ? null : changes.name,
      follows: changes.components || changes.groups ? followsOf(changes, []) : undefined,
      minSeverity: changes.minSeverity ?? undefined,
    },
  });
  if (!updated)
    throw inputError('NOT_ALLOWED', ['subscriber'], 'They have unsubscribed, so nothing of theirs is kept.');
  return updated;
}

/** Lets mail to a suppressed address be tried again, say after its mailbox was restored. */
export async function reactivateSubscriber({ db }: Services, subscriber: Subscriber): Promise<void> {
  const { count } = await db.recipient.updateMany({
    where: { id: subscriber.id, suppression: 'GONE' },
    data: { suppression: null, suppressedAt: null },
  });
  if (count === 0)
    throw inputError('NOT_ALLOWED', ['subscriber'], 'Only an address that bounced can be reactivated.');
}
