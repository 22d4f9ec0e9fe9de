import { recordAudit } from '../../access/audit.ts';
import { projectView } from '../../events/project-view.ts';
import { publish } from '../../events/publish.ts';
import type { MaintenanceView } from '../../events/views.ts';
import { type ApprovalContact, ApprovalVerdict } from '../../generated/prisma/client.ts';
import { hexOf } from '../../ledger/recipients.ts';
import type { Transaction } from '../../platform/database.ts';
import { text } from '../../platform/input.ts';
import type { Services } from '../../platform/services.ts';
import { consoleUrl } from '../../platform/urls.ts';
import { type Change, changeProject } from '../../status/change.ts';
import { contactIdOfToken } from './links.ts';
import { contactsOf, questionOf, type Request, type Standing, standingOf, withSubject } from './request.ts';

export const COMMENT_LENGTH = 2000;
/** Each objection mails the team, so one link cannot make them without end. */
const ANSWERS_PER_ROUND = 30;

/** What a contact's link leads to. */
export interface Ballot {
  contact: ApprovalContact;
  request: Request;
  standing: Standing;
  /** Null once they have left the group, or the group may no longer see the maintenance. */
  question: MaintenanceView | null;
  /** Their own choices, if they also subscribe. */
  reader: { language: string | null; timeZone: string | null } | null;
}

/** As a form sends it. `round` is that of the question which the form showed. */
export type Answer = Record<'verdict' | 'comment' | 'round', string>;

export type Refusal = 'CHANGED' | 'TOO_OFTEN' | 'NO_VERDICT' | 'TOO_LONG';

/** Null if we did not sign the link, or what it named is gone. */
export async function ballotOfToken(
  services: Services,
  token: string,
  db: Transaction = services.db,
): Promise<Ballot | null> {
  const id = contactIdOfToken(services, token);
  const found =
    id &&
    (await db.approvalContact.findUnique({
      where: { id },
      include: { recipient: { include: { subscriber: true } } },
    }));
  if (!found) return null;
  const { recipient, ...contact } = found;
  // On its own: Prisma reads all included relations at once, and a transaction has only one connection.
  const request = await db.approvalRequest.findUnique({
    where: { id: contact.requestId },
    include: withSubject,
  });
  if (!request || request.maintenance.project.deletedAt) return null;

  const isListed = (await contactsOf(services.vault, db, request.group)).has(hexOf(recipient.fingerprint));
  return {
    contact,
    request,
    standing: standingOf(request, services.clock.now()),
    question: isListed ? await questionOf(services, db, request) : null,
    reader: recipient.subscriber,
  };
}

/** Stores an answer, unless the request is closed. It takes the project's lock, so no move can come between. */
export function answer(
  services: Services,
  projectId: string,
  token: string,
  given: Answer,
): Promise<Refusal | null> {
  return changeProject(services, projectId, async (change) => {
    const ballot = await ballotOfToken(services, token, change.tx);
    if (!ballot?.question || ballot.standing !== 'OPEN') return null;
    const { contact, request, question } = ballot;

    const verdict = Object.values(ApprovalVerdict).find((each) => each === given.verdict);
    // A browser counts a line break as one character, and sends two.
    const comment = text(COMMENT_LENGTH).safeParse(given.comment.replaceAll('\r\n', '\n')).data;
    if (given.round !== String(request.round)) return 'CHANGED';
    if (!verdict) return 'NO_VERDICT';
    if (comment === undefined) return 'TOO_LONG';

    const last = contact.answeredRound === request.round ? contact : null;
    if (last?.verdict === verdict && last.comment === comment) return null;
    const answerCount = (last?.answerCount ?? 0) + 1;
    if (answerCount > ANSWERS_PER_ROUND) return 'TOO_OFTEN';

    await change.tx.approvalContact.update({
      where: { id: contact.id },
      data: { verdict, comment, answerCount, answeredAt: change.now, answeredRound: request.round },
    });
    await recordAudit(
      { db: change.tx, clock: services.clock },
      {
        author: {
          actorKind: 'CONTACT',
          actorId: contact.id,
          actorName: `A contact of ${request.group.name}`,
        },
        action: verdict === 'APPROVED' ? 'maintenanceApprove' : 'maintenanceObject',
        changed: [{ projectId, subject: question.title }],
      },
    );
    if (verdict === 'OBJECTED' && last?.verdict !== 'OBJECTED') await tellTeam(change, request, question);
    return null;
  });
}

/** An event cannot be erased, so it holds neither the address nor the comment. */
async function tellTeam(
  { tx, settings, project, now }: Change,
  { group }: Request,
  maintenance: MaintenanceView,
): Promise<void> {
  const data = { group: group.name, url: consoleUrl(settings, project, `/maintenance/${maintenance.id}`) };
  const teamView = { project: projectView(settings, project), maintenance, data };
  await publish(tx, { type: 'approval.objected', teamView, publicView: null, createdAt: now });
}
