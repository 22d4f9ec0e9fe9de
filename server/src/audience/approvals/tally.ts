import type { ApprovalVerdict } from '../../generated/prisma/client.ts';
import { hexOf } from '../../ledger/recipients.ts';
import type { Services } from '../../platform/services.ts';
import { contactsOf, type Request, standingOf } from './request.ts';

export const contactStates = {
  APPROVED: 'They approve of the present window.',
  OBJECTED: 'They object to the present window.',
  WAITING: 'They were asked, and have not answered for the present window.',
  SUPPRESSED: 'They have not answered, and their address is suppressed, so no mail reaches them.',
  NOT_ASKED: 'They were added to the group after it was asked.',
  LEFT: 'They answered, but have left the group, so it no longer counts.',
};

export const outcomes = {
  APPROVED: 'A contact approves, and none objects.',
  OBJECTED: 'A contact objects.',
  UNANSWERED: 'No answer counts.',
};

export interface TalliedContact {
  id: string;
  /** Null once they have left the group. */
  address: string | null;
  state: keyof typeof contactStates;
  /** Their latest answer, whether or not it counts. */
  verdict: ApprovalVerdict | null;
  comment: string;
  answeredAt: Date | null;
}

export interface Tally {
  id: string;
  groupKey: string;
  groupName: string;
  askedAt: Date;
  rehearsal: boolean;
  open: boolean;
  outcome: keyof typeof outcomes;
  contacts: TalliedContact[];
}

/** Where a request stands, with each of the group's contacts. */
export async function tally({ db, vault, clock }: Services, request: Request): Promise<Tally> {
  const { id, group, round, askedAt, rehearsal } = request;
  const unasked = await contactsOf(vault, db, group);
  const asked = await db.approvalContact.findMany({
    where: { requestId: id },
    include: { recipient: true },
    orderBy: { recipientId: 'asc' },
  });

  const contacts: TalliedContact[] = [];
  for (const { recipient, answeredRound, ...contact } of asked) {
    const fingerprint = hexOf(recipient.fingerprint);
    const address = unasked.get(fingerprint) ?? null;
    unasked.delete(fingerprint);
    const counted = answeredRound === round ? contact.verdict : null;
    const state = address ? (counted ?? (recipient.suppression ? 'SUPPRESSED' : 'WAITING')) : 'LEFT';
    if (address || counted) contacts.push({ ...contact, address, state });
  }
  const noAnswer = { state: 'NOT_ASKED', verdict: null, comment: '', answeredAt: null } as const;
  for (const address of unasked.values())
    contacts.push({ ...noAnswer, id: `${id}-${contacts.length}`, address });

  const said = (verdict: ApprovalVerdict): boolean => contacts.some(({ state }) => state === verdict);
  return {
    id,
    groupKey: group.key,
    groupName: group.name,
    askedAt,
    rehearsal,
    open: standingOf(request, clock.now()) === 'OPEN',
    outcome: (['OBJECTED', 'APPROVED'] as const).find(said) ?? 'UNANSWERED',
    contacts,
  };
}
