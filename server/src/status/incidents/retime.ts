import type { Incident, StatusSpan } from '../../generated/prisma/client.ts';
import type { Change } from '../change.ts';
import type { Times } from './edges.ts';

/** Moves the changes of status that the incident made at one moment. They override those that they pass. */
export async function moveMoment(change: Change, incident: Incident, from: Date, to: Date): Promise<void> {
  const spans = await spansOf(change, incident);
  const { opening, closing } = atEdges(spans, incident);
  const changedThen = spans.filter(
    (span) =>
      (isAt(span.since, from) && !opening.has(span)) || (isAt(span.until, from) && !closing.has(span)),
  );
  const componentIds = new Set(changedThen.map(({ componentId }) => componentId));
  const [early, late] = from < to ? [from, to] : [to, from];
  const moved = (time: Date): Date => (early <= time && time <= late ? clamp(to, incident) : time);

  await rewrite(
    change,
    spans.filter(({ componentId }) => componentIds.has(componentId)),
    (span) => ({
      since: opening.has(span) ? span.since : moved(span.since),
      until: closing.has(span) ? span.until : span.until && moved(span.until),
    }),
  );
}

export function isAt(time: Date | null, other: Date | null): boolean {
  return time !== null && time.getTime() === other?.getTime();
}

function spansOf({ tx }: Change, { id }: Incident): Promise<StatusSpan[]> {
  return tx.statusSpan.findMany({ where: { causeId: id }, orderBy: [{ since: 'asc' }, { id: 'asc' }] });
}

/** Each component's first span if it began with the incident, and its last if it ended with it. */
function atEdges(spans: StatusSpan[], times: Times): Record<'opening' | 'closing', Set<StatusSpan>> {
  const lastOfEach = (list: StatusSpan[]): StatusSpan[] => [
    ...new Map(list.map((span) => [span.componentId, span])).values(),
  ];
  return {
    opening: new Set(lastOfEach(spans.toReversed()).filter(({ since }) => isAt(since, times.startedAt))),
    closing: new Set(lastOfEach(spans).filter(({ until }) => isAt(until, times.resolvedAt))),
  };
}

function clamp(time: Date, { startedAt, resolvedAt }: Times): Date {
  if (time < startedAt) return startedAt;
  return resolvedAt && time > resolvedAt ? resolvedAt : time;
}

/** A span that is left no time is removed. */
async function rewrite(
  { tx }: Change,
  spans: StatusSpan[],
  timesOf: (span: StatusSpan) => Pick<StatusSpan, 'since' | 'until'>,
): Promise<void> {
  const emptied: number[] = [];
  for (const span of spans) {
    const { since, until } = timesOf(span);
    if (isAt(since, span.since) && (until === null || isAt(until, span.until))) continue;
    if (until && until <= since) emptied.push(span.id);
    else await tx.statusSpan.update({ where: { id: span.id }, data: { since, until } });
  }
  if (emptied.length > 0) await tx.statusSpan.deleteMany({ where: { id: { in: emptied } } });
}
