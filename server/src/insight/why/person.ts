import { isByEmail } from '../../audience/subscribers/email/kind.ts';
import { identityOf } from '../../audience/subscribers/enlist.ts';
import { endpointChannels, typedKinds } from '../../audience/subscribers/kinds.ts';
import type { Prisma } from '../../generated/prisma/client.ts';
import { fingerprintOf } from '../../ledger/recipients.ts';
import { inputError } from '../../platform/input.ts';
import type { Services } from '../../platform/services.ts';

const withSubscriber = { subscriber: true } satisfies Prisma.RecipientInclude;

/** All that someone is to a project. */
export interface Person {
  /** Found by fingerprint, so also after their address was erased. */
  recipient: Prisma.RecipientGetPayload<{ include: typeof withSubscriber }> | null;
  email: string | null;
  memberId: string | null;
}

/** By an address of any kind that can be typed, however it is spelled. */
export async function personAt(services: Services, projectId: string, typed: string): Promise<Person> {
  const readings = typedKinds.flatMap((kind) => {
    const given = kind.schema(services).safeParse(typed).data;
    if (!given) return [];
    return { channel: kind.channel, address: kind.endpoint?.addressOf(given) ?? given };
  });
  if (readings.length === 0) {
    const wanted = typedKinds.map(({ noun, hint }) => (hint ? `${noun} ${hint}` : noun));
    throw inputError('INVALID', ['address'], `Give ${[...new Set(wanted)].join(', or ')}.`);
  }
  const fingerprints = readings
    .map(identityOf)
    .map(({ channel, identity }) => fingerprintOf(services.vault, projectId, channel, identity));
  // An endpoint's fingerprint also holds its contact, which the asker need not know.
  const endpoints = readings.filter(({ channel }) => endpointChannels.includes(channel));
  const recipient = await services.db.recipient.findFirst({
    where: {
      OR: [{ fingerprint: { in: fingerprints } }, ...endpoints.map((one) => ({ projectId, ...one }))],
    },
    orderBy: { id: 'desc' },
    include: withSubscriber,
  });
  const email = readings.find(isByEmail)?.address ?? null;
  return { recipient, email, memberId: email && (await memberIdOf(services, projectId, email)) };
}

export async function subscriberWith(
  services: Services,
  projectId: string,
  id: number | null,
): Promise<Person> {
  const where = { id: id ?? 0, projectId };
  const recipient = await services.db.recipient.findUnique({ where, include: withSubscriber });
  if (!recipient) throw inputError('NOT_FOUND', ['subscriber'], 'The project has no such subscriber.');
  const email = isByEmail(recipient) ? recipient.address : null;
  return { recipient, email, memberId: email && (await memberIdOf(services, projectId, email)) };
}

export async function memberWith(services: Services, projectId: string, id: string | null): Promise<Person> {
  const member = id && (await services.db.member.findFirst({ where: { id, ...knownTo(projectId) } }));
  if (!member) throw inputError('NOT_FOUND', ['member'], 'The project has no such member.');
  return personAt(services, projectId, member.email);
}

async function memberIdOf({ db }: Services, projectId: string, email: string): Promise<string | null> {
  return (await db.member.findFirst({ where: { email, ...knownTo(projectId) } }))?.id ?? null;
}

/** Present and former members. An answer must not reveal who has an account for other projects. */
function knownTo(projectId: string): Prisma.MemberWhereInput {
  const here = { some: { projectId } };
  return { OR: [{ owner: true }, { memberships: here }, { notifications: here }] };
}
