import { z } from 'zod';
import { storedAuthor } from '../../access/author.ts';
import { titleOf } from '../../events/title.ts';
import type { Delivery, Event, Project } from '../../generated/prisma/client.ts';
import { finishedAt } from '../../ledger/history.ts';
import { progressOf } from '../../ledger/progress.ts';
import { csvFile } from '../../lists/csv.ts';
import { emailDomain } from '../../platform/email-address.ts';
import { inputError, parseInput } from '../../platform/input.ts';
import type { Services } from '../../platform/services.ts';
import { asSent } from '../../sending/as-sent.ts';
import { whyNotSent, whyPlanned } from '../explain.ts';
import { deliveriesAtDomain, deliveriesOfEvents, eventsMatching } from './delivery-pages.ts';
import { periodFields, periodOf } from './period.ts';

const filter = z.strictObject({
  ...periodFields,
  incident: z.guid('Give the id of an incident or a maintenance.').optional(),
  event: z.guid("Give an event's id.").optional(),
  domain: emailDomain.optional(),
});

const columns = [
  'event_at',
  'event_type',
  'title',
  'channel',
  'recipient',
  'state',
  'finished_at',
  'cause',
  'why',
  'subject',
  'language',
  'provider_reference',
  'message',
  'delivery',
  'event',
  'thread',
  'made_by',
] as const;

type Row = Partial<Record<(typeof columns)[number], string | null>>;

/** The deliveries that match all that is given, as CSV. A period goes by the time of their event. */
export async function exportDeliveries(
  services: Services,
  project: Project,
  input: unknown,
): Promise<AsyncIterable<string>> {
  const { incident, event, domain, ...period } = parseInput(filter, input);
  const projectId = project.id;
  await requireOwn(services, projectId, { incident, event });
  const events = { projectId, threadId: incident, id: event, createdAt: periodOf(period, project.timeZone) };

  async function* rows(): AsyncGenerator<string[][]> {
    for await (const page of eventsMatching(services, { ...events, pruned: true }))
      yield (await describePruned(services, page)).map(cellsOf);
    const pages = domain
      ? deliveriesAtDomain(services, events, domain)
      : deliveriesOfEvents(services, events);
    for await (const page of pages) yield (await describe(services, page)).map(cellsOf);
  }
  return csvFile([...columns], rows());
}

/** An empty file for a mistyped id would say that nobody was told. */
async function requireOwn(
  { db }: Services,
  projectId: string,
  { incident, event }: { incident?: string; event?: string },
): Promise<void> {
  const thread = { where: { projectId, id: incident } };
  if (incident && (await db.incident.count(thread)) + (await db.maintenance.count(thread)) === 0)
    throw inputError('NOT_FOUND', ['incident'], 'The project has no such incident or maintenance.');
  if (event && (await db.event.count({ where: { projectId, id: event } })) === 0)
    throw inputError('NOT_FOUND', ['event'], 'The project has no such event.');
}

function cellsOf(row: Row): string[] {
  return columns.map((column) => row[column] ?? '');
}

function describeEvent(event: Event): Row {
  const { id, threadId, type, createdAt } = event;
  return {
    event_at: createdAt.toISOString(),
    event_type: type,
    title: titleOf(event),
    event: id,
    thread: threadId,
    made_by: storedAuthor(event.madeBy)?.actorName,
  };
}

/** One row stands for an event's removed deliveries, so that the gap is not read as silence. */
async function describePruned({ db }: Services, events: Event[]): Promise<Row[]> {
  const totals = await progressOf(
    db,
    events.map(({ id }) => id),
  );
  return events.flatMap((event) => {
    const { total = 0, sent, captured, failed, skipped } = totals.get(event.id) ?? {};
    const cause = `Removed for their age. Of all its recipients: ${sent} sent, ${captured} captured, ${failed} failed, ${skipped} skipped.`;
    return total > 0 ? [{ ...describeEvent(event), state: 'pruned', cause }] : [];
  });
}

async function describe({ ledgerDb: db }: Services, deliveries: Delivery[]): Promise<Row[]> {
  const among = <Id>(idOf: (delivery: Delivery) => Id | Id[]): { id: { in: Id[] } } => ({
    id: { in: [...new Set(deliveries.flatMap(idOf))] },
  });
  const [eventRows, recipientRows, renderings] = await Promise.all([
    db.event.findMany({ where: among(({ eventId }) => eventId) }),
    db.recipient.findMany({
      where: among(({ recipientId }) => recipientId),
      select: { id: true, channel: true, address: true, destination: { select: { name: true } } },
    }),
    db.rendering.findMany({ where: among<number>(({ renderingId }) => renderingId ?? []) }),
  ]);
  const events = new Map(eventRows.map((event) => [event.id, { event, cells: describeEvent(event) }]));
  const recipients = new Map(recipientRows.map((recipient) => [recipient.id, recipient]));
  const messages = new Map(renderings.map((rendering) => [rendering.id, asSent(rendering)]));

  return deliveries.map((delivery) => {
    const { id, state, reference } = delivery;
    const { event, cells } = events.get(delivery.eventId)!;
    const recipient = recipients.get(delivery.recipientId);
    const message = messages.get(delivery.renderingId ?? 0);
    return {
      ...cells,
      channel: recipient?.channel,
      recipient: recipient?.destination?.name ?? recipient?.address,
      state: state.toLowerCase(),
      finished_at: finishedAt(delivery)?.toISOString(),
      cause: whyNotSent(delivery),
      why: whyPlanned(delivery, event),
      subject: message?.title,
      language: message?.language,
      provider_reference: state === 'SENT' ? reference : null,
      message: message?.id.toString(),
      delivery: String(id),
    };
  });
}
