import { z } from 'zod';
import { webhookFormat } from '../../channels/webhook/webhook.ts';
import { type Project, Severity, type Subscriber, Topic } from '../../generated/prisma/client.ts';
import { lockRecipientsByHash } from '../../ledger/recipient-locks.ts';
import { listKeyOf } from '../../ledger/recipients.ts';
import { liftSuppression } from '../../ledger/suppress.ts';
import type { Transaction } from '../../platform/database.ts';
import { emailAddress } from '../../platform/email-address.ts';
import { inputError, line, list, parseInput } from '../../platform/input.ts';
import type { Services } from '../../platform/services.ts';
import { inTurn } from '../../platform/turns.ts';
import { asStored, enlist, hashOf, lockSubscribers, type Newcomer } from './enlist.ts';
import { followsReader } from './follows.ts';
import { typedKinds } from './kinds.ts';
import { eraseSubscriber, unsubscribe } from './leave.ts';

const MAX_PER_CALL = 1000;

const keys = list(line(200), 1000).nullish();
const details = z.object({
  name: line(200).nullish(),
  components: keys,
  groups: keys,
  minSeverity: z.enum(Severity).nullish(),
  topics: z
    .array(z.enum(Topic))
    .transform((topics) => [...new Set(topics)])
    .nullish(),
});

const ofEndpoint = z.object({ contact: emailAddress.nullish(), webhookFormat: webhookFormat.nullish() });

type Addition = z.infer<typeof details> & z.infer<typeof ofEndpoint> & Pick<Newcomer, 'channel' | 'address'>;

/** Someone's details, with an address in the field of exactly one kind. */
function addition(services: Services): z.ZodType<Addition> {
  const addresses = typedKinds.map((kind) => [kind.field, kind.schema(services).nullish()] as const);
  const nouns = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
    new Set(typedKinds.map(({ noun }) => noun)),
  );
  return z.intersection(
    details.extend(ofEndpoint.shape),
    z.object(Object.fromEntries(addresses)).transform((fields, context) => {
      const given = typedKinds.flatMap(({ channel, field }) =>
        fields[field] ? { channel, address: fields[field] } : [],
      );
      if (given.length === 1) return given[0]!;
      context.addIssue({ code: 'custom', path: [typedKinds[0]!.field], message: `Give either ${nouns}.` });
      return z.NEVER;
    }),
  );
}

/** Adds subscribers as confirmed. Whoever is on the list already, or has unsubscribed, is left as they are. */
export async function addSubscribers(
  services: Services,
  project: Project,
  input: unknown,
): Promise<{ added: number; existing: number }> {
  const additions = list(addition(services), MAX_PER_CALL, 'Add at most 1,000 subscribers in one call.');
  const { subscribers } = parseInput(z.object({ subscribers: additions }), input);
  async function add(tx: Transaction): Promise<{ added: number; existing: number }> {
    await lockSubscribers(tx, project.id);
    const followsOf = await followsReader(tx, project.id);
    const listKey = listKeyOf(services.vault, project.id);
    const newcomers = subscribers.map((one, index): Newcomer => {
      const stored = asStored(services.vault, one, one.webhookFormat ?? undefined);
      return {
        ...stored,
        hash: hashOf(listKey, stored),
        name: one.name || null,
        follows: followsOf(one, ['subscribers', String(index)]),
        minSeverity: one.minSeverity ?? undefined,
        topics: one.topics ?? undefined,
        state: 'ACTIVE',
        source: 'ADMIN',
      };
    });
    await lockRecipientsByHash(
      tx,
      newcomers.map(({ hash }) => hash),
    );
    const added = await enlist(services, tx, project.id, newcomers);
    return { added, existing: subscribers.length - added };
  }
  return inTurn(services, { name: `subscribers ${project.id}` }, () => services.db.$transaction(add));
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
      topics: changes.topics ?? undefined,
    },
  });
  if (!updated)
    throw inputError('NOT_ALLOWED', ['subscriber'], 'They have unsubscribed, so nothing of theirs is kept.');
  return updated;
}

/** Lets messages to a suppressed address be tried again, say after its mailbox was restored. */
export async function reactivateSubscriber(services: Services, { id }: Subscriber): Promise<void> {
  if ((await liftSuppression(services, { id }, ['GONE'])) === 0)
    throw inputError('NOT_ALLOWED', ['subscriber'], 'Only an address that bounced can be reactivated.');
}

export type BulkAction = 'REACTIVATE' | 'UNSUBSCRIBE' | 'REMOVE';

/** Gives how many it applied to. It passes over the others, and over ids that are not the project's. */
export async function actOnSubscribers(
  services: Services,
  project: Project,
  action: BulkAction,
  given: number[],
): Promise<number> {
  if (given.length > MAX_PER_CALL)
    throw inputError('TOO_MANY', ['subscribers'], 'Name at most 1,000 in one call.');
  const found = await services.db.subscriber.findMany({
    where: { id: { in: given }, projectId: project.id, state: { not: 'UNSUBSCRIBED' } },
    select: { id: true },
  });
  const ids = found.map(({ id }) => id);
  if (action === 'REACTIVATE') return liftSuppression(services, { id: { in: ids } }, ['GONE']);
  await (action === 'REMOVE' ? eraseSubscriber : unsubscribe)(services, ...ids);
  return ids.length;
}
