import { projectView } from '../../events/project-view.ts';
import { storeEvent } from '../../events/publish.ts';
import type { EventView, MaintenanceView } from '../../events/views.ts';
import type { Event } from '../../generated/prisma/client.ts';
import { addChosen } from '../../ledger/add.ts';
import { mailRecipientIds } from '../../ledger/recipients.ts';
import { topics } from '../../ledger/topics.ts';
import { announceOnCommit } from '../../platform/live.ts';
import type { Services } from '../../platform/services.ts';
import type { Change } from '../../status/change.ts';
import { isOff } from '../../status/maintenance/approvals.ts';
import { approvalLink } from './links.ts';
import { contactsOf, type Request } from './request.ts';

interface Letter {
  type: 'approval.requested' | 'approval.withdrawn';
  view: Omit<EventView, 'project'>;
  readers: { id: string; recipientId: number }[];
}

/** Mails the question to each contact who has not answered it. Null if all have. */
export async function mailQuestion(
  services: Services,
  change: Change,
  request: Request,
  maintenance: MaintenanceView,
): Promise<Event | null> {
  const { tx } = change;
  const { id: requestId, round } = request;
  const recipientIds = await listedRecipients(services, change, request);
  await tx.approvalContact.createMany({
    data: recipientIds.map((recipientId) => ({ requestId, recipientId })),
    skipDuplicates: true,
  });
  const contacts = await tx.approvalContact.findMany({
    where: { requestId, recipientId: { in: recipientIds } },
  });
  return mail(services, change, request, {
    type: 'approval.requested',
    view: { maintenance, data: { round, isAskedAgain: round > 1 } },
    readers: contacts.filter(({ answeredRound }) => answeredRound !== round),
  });
}

/** Tells those who were asked that no answer is needed. */
export async function mailWithdrawal(
  services: Services,
  change: Change,
  request: Request,
): Promise<Event | null> {
  const { id: requestId, maintenance } = request;
  const recipientId = { in: await listedRecipients(services, change, request) };
  return mail(services, change, request, {
    type: 'approval.withdrawn',
    view: { data: { title: maintenance.title, isOff: isOff(maintenance) } },
    readers: await change.tx.approvalContact.findMany({ where: { requestId, recipientId } }),
  });
}

async function listedRecipients(
  { vault }: Services,
  { tx, project }: Change,
  { group }: Request,
): Promise<number[]> {
  const addresses = [...(await contactsOf(vault, tx, group)).values()];
  return [...(await mailRecipientIds(vault, tx, project.id, addresses)).values()];
}

/** One event for all of them, so that it is rendered once for each language. */
async function mail(
  services: Services,
  { tx, project, author, now }: Change,
  { id: threadId, group }: Request,
  { type, view, readers }: Letter,
): Promise<Event | null> {
  if (readers.length === 0) return null;
  const data = { ...view.data, group: group.name, reason: 'customer' };
  const teamView = { ...view, project: projectView(services.settings, project), data };
  const event = await storeEvent(
    tx,
    { type, threadId, teamView, publicView: null, reach: 'PERSON', madeBy: author, createdAt: now },
    { teamPlanned: true, plannedAt: now },
  );

  const subscribers = await tx.subscriber.findMany({
    where: { id: { in: readers.map(({ recipientId }) => recipientId) } },
    select: { id: true, language: true, timeZone: true },
  });
  const choices = new Map(subscribers.map(({ id, ...chosen }) => [id, chosen]));
  const why = `They are a contact of the customer group ${group.name}.`;
  await addChosen(
    tx,
    event,
    'PERSONAL',
    readers.map(({ id, recipientId }) => ({
      recipientId,
      grounds: { why, link: approvalLink(services, project, id), ...choices.get(recipientId) },
    })),
  );
  await announceOnCommit(tx, topics.urgentDue);
  return event;
}
