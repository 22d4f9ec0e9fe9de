import { randomUUID } from 'node:crypto';
import type { Event, Prisma, Severity } from '../generated/prisma/client.ts';
import type { Transaction } from '../platform/database.ts';
import { enqueue } from '../platform/jobs.ts';
import type { EventType } from './catalogue.ts';
import type { EventView } from './views.ts';

export interface NewEvent {
  type: EventType;
  /** An incident's id, or the project's for component changes. Without one, the event stands alone. */
  threadId?: string;
  severity?: Severity;
  /** The components concerned. None means the whole project. */
  components?: { id: string; groupId: string | null }[];
  teamView: EventView;
  /** Null keeps the event from subscribers. */
  publicView: EventView | null;
  idempotencyKey?: string | null;
  createdAt: Date;
}

/** Stores the event and the job that plans it, so that both commit with the change that they report. */
export async function publish(tx: Transaction, event: NewEvent): Promise<Event> {
  const { components = [], threadId = randomUUID(), teamView, publicView, ...columns } = event;
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${threadId}, 0))`;
  const { _max: last } = await tx.event.aggregate({ where: { threadId }, _max: { sequence: true } });

  const stored = await tx.event.create({
    data: {
      ...columns,
      projectId: teamView.project.id,
      threadId,
      sequence: (last.sequence ?? 0) + 1,
      scope: [...new Set(components.flatMap(({ id, groupId }) => (groupId ? [id, groupId] : [id])))],
      teamView: asJson(teamView),
      publicView: publicView ? asJson(publicView) : undefined,
    },
  });
  await enqueue(tx, 'planTeam', { threadId });
  return stored;
}

function asJson(view: EventView): Prisma.InputJsonObject {
  return view as unknown as Prisma.InputJsonObject;
}
