import type { Component, ComponentStatus, StatusSpan } from '../generated/prisma/client.ts';
import type { Transaction } from '../platform/database.ts';
import { groupBy } from '../platform/group-by.ts';
import { aliasesOf } from './aliases.ts';
import type { EventView } from './views.ts';

/** Past this many components, an update lists only those whose status it changed. */
const LISTED_UNCHANGED = 50;
const endings = ['resolved', 'completed', 'cancelled'];

/** What Statuspage's formats say that views and pages do not. It is plain JSON, and looked up by id. */
export interface StatuspageFacts {
  /** The ids that imported things had there. */
  aliases: Record<string, string>;
  /** By update: what its incident or maintenance did to each component just before it, and from then on. */
  affected: Record<string, { id: string; before: ComponentStatus; after: ComponentStatus }[]>;
}

/** An event keeps these, so that a retry says the same. */
export interface EventFacts extends StatuspageFacts {
  components: Record<string, ComponentDetails>;
}

export interface ComponentDetails {
  groupId: string | null;
  description: string | null;
  position: number;
  startDate: string | null;
  createdAt: string;
}

interface Thread {
  id: string;
  components: { id: string }[];
  updates: { id: string; status: string; createdAt: string }[];
}

/** `others` are further things to be named, such as all components and groups. */
export async function readStatuspageFacts(
  db: Transaction,
  projectId: string,
  threads: Thread[],
  others: { id: string }[],
): Promise<StatuspageFacts> {
  const named = [
    ...others,
    ...threads.flatMap((thread) => [thread, ...thread.components, ...thread.updates]),
  ];
  const ids = [projectId, ...named.map(({ id }) => id)];
  const aliasOf = await aliasesOf(db, projectId, ids);

  const affecting = threads.filter(({ components }) => components.length > 0);
  const where = { causeId: { in: affecting.map(({ id }) => id) } };
  const spans = groupBy(
    affecting.length > 0 ? await db.statusSpan.findMany({ where }) : [],
    ({ causeId, componentId }) => `${causeId} ${componentId}`,
  );
  return {
    aliases: Object.fromEntries(ids.flatMap((id) => (aliasOf(id) === id ? [] : [[id, aliasOf(id)]]))),
    affected: Object.fromEntries(
      affecting.flatMap(({ id: threadId, components, updates }) =>
        updates.map((update) => {
          const at = Date.parse(update.createdAt);
          const steps = components.map(({ id }) => {
            const own = spans.get(`${threadId} ${id}`) ?? [];
            const after = endings.includes(update.status) ? 'OPERATIONAL' : statusAt(own, at);
            return { id, before: statusAt(own, at - 1), after };
          });
          const isShort = steps.length <= LISTED_UNCHANGED;
          return [update.id, steps.filter(({ before, after }) => isShort || before !== after)];
        }),
      ),
    ),
  };
}

/** Without what they say of components that the view does not name. */
export function factsWithin(facts: EventFacts, { incident, maintenance }: EventView): EventFacts {
  const named = new Set((incident ?? maintenance)?.components.map(({ id }) => id));
  const affected = Object.entries(facts.affected).map(
    ([updateId, steps]) => [updateId, steps.filter(({ id }) => named.has(id))] as const,
  );
  return { ...facts, affected: Object.fromEntries(affected) };
}

function statusAt(spans: StatusSpan[], at: number): ComponentStatus {
  const span = spans.find(({ since, until }) => since.getTime() <= at && at < (until?.getTime() ?? Infinity));
  return span?.status ?? 'OPERATIONAL';
}

/** Undefined for an event that Statuspage has no shape for. `known` are the rows of the components that it names. */
export async function readEventFacts(
  tx: Transaction,
  views: EventView[],
  known?: Component[],
): Promise<EventFacts | undefined> {
  const [{ project, incident, maintenance, components: changed }] = views as [EventView];
  const told = (incident ?? maintenance)?.components ?? changed;
  if (!told) return undefined;

  const threads = views
    .flatMap((view) => view.incident ?? view.maintenance ?? [])
    .map(({ id, components, update, earlierUpdates }) => ({
      id,
      components,
      updates: [update, ...earlierUpdates],
    }));
  const where = { id: { in: told.map(({ id }) => id) } };
  const rows = known ?? (told.length > 0 ? await tx.component.findMany({ where }) : []);
  const groups = rows.flatMap(({ groupId }) => (groupId ? { id: groupId } : []));
  return {
    ...(await readStatuspageFacts(tx, project.id, threads, [...told, ...groups])),
    components: Object.fromEntries(
      rows.map(({ id, groupId, description, position, startDate, createdAt }) => [
        id,
        { groupId, description, position, startDate, createdAt: createdAt.toISOString() },
      ]),
    ),
  };
}
