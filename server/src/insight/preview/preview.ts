import type { Actor } from '../../access/actor.ts';
import { reachesSubscribers } from '../../audience/audiences.ts';
import type { RoutingDecision } from '../../audience/routes/decide.ts';
import { kindOf } from '../../events/catalogue.ts';
import { groupsConcerned, restrictionsOf } from '../../events/restrictions.ts';
import type { Event, Project } from '../../generated/prisma/client.ts';
import type { Services } from '../../platform/services.ts';
import { countCrowd } from './crowd.ts';
import { dryRun, type Trial, type Work } from './dry-run.ts';
import { type LeftOut, leftOutRules } from './left-out.ts';
import { smsSegments, type Wording, wordingsFor } from './messages.ts';
import { type Reach, reachOf, type Readers, total } from './reach.ts';

/** Who would be told of one event, and what. */
export interface Forecast extends RoutingDecision {
  event: Event;
  heldUntil: Date | null;
  criticalUnrouted: boolean;
  reach: Reach[];
  /** The customer groups that see more of it than a stranger does, and how many of each are told. */
  customerGroups: { name: string; count: number }[];
  leftOut: LeftOut[];
  smsSegments: number;
  wordings: Wording[];
  /** Null if the event is not for subscribers. */
  countedAt: Date | null;
  provisional: boolean;
}

export interface Subject {
  projectId: string;
  /** The incident or maintenance, if it exists already. */
  threadId?: string;
}

/** What `work` would tell whom, by the planner's own rules. It changes and announces nothing. */
export async function previewChange(
  services: Services,
  { projectId, threadId }: Subject,
  actor: Actor | null,
  work: Work,
): Promise<Forecast[]> {
  const { project, trials } = await dryRun(services, projectId, actor, work);
  return Promise.all(
    trials.map((trial) =>
      forecast(services, project, trial, threadId === undefined && !kindOf(trial.event).isParting),
    ),
  );
}

async function forecast(
  services: Services,
  project: Project,
  { chosen, mailings, knowingIds, ...trial }: Trial,
  isNewThread: boolean,
): Promise<Forecast> {
  const { event } = trial;
  const chosenIds = chosen.filter(({ isSubscriber }) => isSubscriber).map(({ recipientId }) => recipientId);
  const crowd = reachesSubscribers(event)
    ? await countCrowd(services, event, { isNewThread, chosenIds, knowingIds })
    : { groups: [], countedAt: null, provisional: false };

  const subscribers = crowd.groups
    .filter(({ rule }) => rule === null)
    .map(({ channel, ...group }): Readers => ({
      ...group,
      reason: 'SUBSCRIBER',
      lane: { projectId: project.id, channel, key: '' },
    }));
  const reach = await reachOf(services, event, [
    ...subscribers,
    ...chosen.map((one) => ({ ...one, count: 1 })),
  ]);
  const readersOf = (...states: Reach['state'][]): Readers[] =>
    reach.filter(({ state }) => states.includes(state)).flatMap(({ readers }) => readers);
  const told = readersOf('SENT', 'CAPTURED');
  const groups = await services.db.customerGroup.findMany({
    where: { id: { in: groupsConcerned(restrictionsOf(event)) } },
    orderBy: { name: 'asc' },
  });

  return {
    ...trial,
    reach,
    customerGroups: groups.map(({ id, name }) => ({
      name,
      count: total(told.filter(({ groupIds }) => groupIds?.includes(id))),
    })),
    leftOut: leftOutRules(crowd.groups, mailings),
    smsSegments: await smsSegments(services, project, event, readersOf('SENT')),
    wordings: await wordingsFor(
      services,
      project,
      event,
      told,
      new Map(groups.map(({ id, name }) => [id, name])),
    ),
    countedAt: crowd.countedAt,
    provisional: crowd.provisional,
  };
}
