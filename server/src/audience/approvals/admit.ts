import { createHash } from 'node:crypto';
import { viewOf } from '../../events/views.ts';
import type { Services } from '../../platform/services.ts';
import type { Audience, Reader, Sending, SkipReason } from '../audience.ts';
import { asSeenByGroup, questionOf, standingOf, withSubject } from './request.ts';

/** Nobody asked for the mail to a group's contacts, so it is checked at sending as other personal mail is not. */
export function askingContacts(personal: Audience<'PERSONAL'>): Audience<'PERSONAL'> {
  return {
    ...personal,
    async admit(services, sending) {
      const reader = await personal.admit(services, sending);
      const isForContact = sending.event.type.startsWith('approval.');
      return isForContact && typeof reader !== 'string' ? admitContact(services, sending, reader) : reader;
    },
  };
}

async function admitContact(
  services: Services,
  sending: Sending,
  reader: Reader,
): Promise<Reader | SkipReason> {
  const { db, clock } = services;
  const { delivery, event } = sending;
  if (delivery.suppression) return 'SUPPRESSED';
  if (delivery.address === null) return 'ERASED';
  const request = await db.approvalRequest.findFirst({
    where: { id: event.threadId, group: { rules: { some: { kind: 'ADDRESS', value: delivery.address } } } },
    include: withSubject,
  });
  if (!request) return 'NOT_A_CONTACT';

  const standing = standingOf(request, clock.now());
  const { maintenance, data } = viewOf(event);
  if (!maintenance) {
    if (standing === 'OPEN') return 'SUPERSEDED';
    if (!(await questionOf(services, db, request))) return 'NOT_A_CONTACT';
    return (await wasAsked(services, sending)) ? reader : 'NOT_SENT_ORIGINAL';
  }

  if (standing !== 'OPEN') return 'NO_ANSWER_NEEDED';
  if (data?.round !== request.round) return 'SUPERSEDED';
  const seen = await asSeenByGroup(db, request, maintenance);
  if (!seen) return 'NOT_A_CONTACT';
  const key = createHash('sha256')
    .update(seen.components.map(({ id }) => id).join())
    .digest('base64url');
  return {
    ...reader,
    ownVersion: { key, of: ({ type, view }) => ({ type, view: { ...view, maintenance: seen } }) },
  };
}

/** A thread's mails go in order, so the earlier ones are finished. Where they are pruned, nothing says that they failed. */
async function wasAsked({ db }: Services, { delivery, event, lane }: Sending): Promise<boolean> {
  const { threadId, sequence, rehearsal } = event;
  const earlier = await db.delivery.findMany({
    where: { recipientId: delivery.recipientId, threadId, sequence: { lt: sequence } },
  });
  return (
    earlier.length === 0 ||
    earlier.some(
      ({ state, mayHaveArrived }) =>
        state === 'SENT' || mayHaveArrived || (state === 'CAPTURED' && (rehearsal || lane.captured)),
    )
  );
}
