import { recordAudit } from '../access/audit.ts';
import { dismissNotifications } from '../audience/inbox/inbox.ts';
import { projectView } from '../events/project-view.ts';
import { publish } from '../events/publish.ts';
import { entryBody } from '../events/views.ts';
import type { Prisma, Proposal } from '../generated/prisma/client.ts';
import { nearestLanguage } from '../messages/languages/index.ts';
import { inputError } from '../platform/input.ts';
import { retainedSince } from '../platform/retention.ts';
import type { Services } from '../platform/services.ts';
import type { Change } from '../status/change.ts';
import { standingOf } from './overtaken.ts';
import { asColumn, type Step, stepsOf, type Subject } from './steps.ts';
import { titleFor } from './title.ts';
import { proposalUrl } from './url.ts';

/** Each one mails the responders. One agent in a loop leaves room for the others. */
export const MAX_WAITING = { perProposer: 25, perProject: 200 };

/** Stores steps that have been checked. The same request again, while nothing has changed, finds the first one. */
export async function addProposal(change: Change, subject: Subject, steps: Step[]): Promise<Proposal> {
  const { tx, project, actor, author, now } = change;
  const content = { steps: asColumn(steps), basis: asColumn(await standingOf(tx, subject, steps)) };
  const keyHash = actor!.keyHash!;
  const waiting = { projectId: project.id, state: 'WAITING' } as const;
  const twin = await tx.proposal.findFirst({
    where: { ...waiting, keyHash, steps: { equals: content.steps }, basis: { equals: content.basis } },
  });
  if (twin) return twin;

  const own = { ...waiting, proposedBy: { path: ['actorId'], equals: author.actorId! } };
  await refuseBeyond(change, own, MAX_WAITING.perProposer, 'of your proposals');
  await refuseBeyond(change, waiting, MAX_WAITING.perProject, "of this project's proposals");

  const title = await titleFor(tx, subject, steps);
  const proposal = await tx.proposal.create({
    data: { ...subject, ...content, title, proposedBy: author, keyHash, createdAt: now },
  });
  const details = [{ field: 'proposal', value: JSON.stringify(proposal.id) }];
  await recordAudit(
    { db: tx, clock: { now: () => now } },
    { author, action: 'proposalCreate', changed: [{ projectId: project.id, subject: title }], details },
  );
  await tellResponders(change, proposal);
  return proposal;
}

async function refuseBeyond(
  { tx }: Change,
  where: Prisma.ProposalWhereInput,
  most: number,
  whose: string,
): Promise<void> {
  if ((await tx.proposal.count({ where })) < most) return;
  throw inputError('TOO_MANY', null, `${most} ${whose} are waiting. Withdraw one, or wait for a responder.`);
}

/** The event names no actor, so that a member hears of what their own key proposes. */
async function tellResponders(
  { tx, settings, project, author, now }: Change,
  proposal: Proposal,
): Promise<void> {
  const [body = ''] = stepsOf(proposal).flatMap(({ input }) =>
    typeof input.body === 'string' ? input.body : [],
  );
  const data = {
    id: proposal.id,
    title: await titleFor(tx, proposal, stepsOf(proposal), nearestLanguage(project.language)),
    body: entryBody(body),
    proposer: author.actorName,
    url: proposalUrl(settings, project, proposal),
  };
  await publish(tx, {
    type: 'proposal.made',
    threadId: proposal.id,
    teamView: { project: projectView(settings, project), data },
    publicView: null,
    madeBy: author,
    createdAt: now,
  });
}

/** Stores steps that a responder has edited and that have been checked. The proposer's own are kept beside them. */
export async function reviseProposal(
  { tx, author }: Change,
  proposal: Proposal,
  steps: Step[],
): Promise<Proposal> {
  return tx.proposal.update({
    where: { id: proposal.id },
    data: {
      steps: asColumn(steps),
      originalSteps: (proposal.originalSteps ?? proposal.steps)!,
      title: await titleFor(tx, proposal, steps),
      editedBy: author,
    },
  });
}

type Decision = Pick<Proposal, 'state'> & Partial<Pick<Proposal, 'reason' | 'incidentId' | 'maintenanceId'>>;

/** Once it is decided, it asks for nobody's attention. */
export async function closeProposal(
  { tx, author, now }: Change,
  id: string,
  decision: Decision,
): Promise<Proposal> {
  const events = await tx.event.findMany({ where: { threadId: id }, select: { id: true } });
  await dismissNotifications(
    tx,
    events.map((event) => event.id),
  );
  return tx.proposal.update({ where: { id }, data: { ...decision, decidedBy: author, decidedAt: now } });
}

/** What was published keeps both names, and so does the audit log. */
export async function pruneProposals(services: Services): Promise<void> {
  const old = { lt: retainedSince(services) };
  await services.db.proposal.deleteMany({
    where: { OR: [{ decidedAt: old }, { decidedAt: null, createdAt: old }] },
  });
}
