// Moves an incident's start and end. What that cuts off its impacts is kept, so a mistyped time can be put right.
import { isDeepStrictEqual } from 'node:util';
import type { ComponentStatus, CutOff, Incident } from '../../generated/prisma/client.ts';
import { groupBy } from '../../platform/group-by.ts';
import type { Change } from '../change.ts';
import { type Interval, within } from '../uptime/intervals.ts';

export type Times = Pick<Incident, 'startedAt' | 'resolvedAt'>;

/** One that lasts has no end: its `until` is infinite. */
type Piece = { status: ComponentStatus; since: number; until: number };

/** All that is known of what an incident did to one component in a period, in order. */
interface Course extends Interval {
  pieces: Piece[];
}

/** Gives an incident another start or end. An impact that began or ended with it moves along, and the others are cut to fit. */
export async function moveEdges(change: Change, before: Incident, after: Times): Promise<Incident> {
  const { tx } = change;
  const incidentId = before.id;
  const [from, to] = [periodOf(before), periodOf(after)];
  const spans = await tx.statusSpan.findMany({
    where: { causeId: incidentId },
    orderBy: [{ since: 'asc' }, { id: 'asc' }],
  });
  const spansOf = groupBy(spans, ({ componentId }) => componentId);
  const cutOffsOf = groupBy(await tx.cutOff.findMany({ where: { incidentId } }), (cut) => cut.componentId);

  const courses = [...new Set([...spansOf.keys(), ...cutOffsOf.keys()])].map((componentId) => {
    const pieces = (spansOf.get(componentId) ?? []).map(({ status, since, until }) => ({
      status,
      since: Number(since),
      until: Number(until ?? Infinity),
    }));
    const course = stretched(withCutOffs({ ...from, pieces }, cutOffsOf.get(componentId) ?? []), to);
    const kept = piecesIn(course, to);
    return { componentId, course, kept, isChanged: !isDeepStrictEqual(kept, pieces) };
  });

  const changed = courses.filter(({ isChanged }) => isChanged);
  await tx.statusSpan.deleteMany({
    where: { causeId: incidentId, componentId: { in: changed.map(({ componentId }) => componentId) } },
  });
  await tx.statusSpan.createMany({
    data: changed.flatMap(({ componentId, kept }) =>
      kept.map(({ status, since, until }) => ({
        componentId,
        causeId: incidentId,
        status,
        since: new Date(since),
        until: until === Infinity ? null : new Date(until),
      })),
    ),
  });
  await tx.cutOff.deleteMany({ where: { incidentId } });
  await tx.cutOff.createMany({
    data: courses.flatMap(({ componentId, course }) =>
      outside(course, to).map(({ since, until, pieces }) => ({
        incidentId,
        componentId,
        since: new Date(since),
        until: new Date(until),
        pieces,
      })),
    ),
  });
  const { startedAt, resolvedAt } = after;
  return tx.incident.update({ where: { id: incidentId }, data: { startedAt, resolvedAt } });
}

function periodOf({ startedAt, resolvedAt }: Times): Interval {
  return { since: Number(startedAt), until: Number(resolvedAt ?? Infinity) };
}

/** A cut-off counts only while it touches the start or the end. Once the incident is reopened, its old end stands. */
function withCutOffs(course: Course, cutOffs: CutOff[]): Course {
  const head = cutOffs.find(({ until }) => Number(until) === course.since);
  const tail = cutOffs.find(({ since }) => Number(since) === course.until);
  const piecesOf = (cutOff?: CutOff): Piece[] => (cutOff?.pieces ?? []) as Piece[];

  const pieces: Piece[] = [];
  for (const piece of [...piecesOf(head), ...piecesIn(course, course), ...piecesOf(tail)]) {
    const last = pieces.at(-1);
    if (last?.status === piece.status && last.until === piece.since) last.until = piece.until;
    else pieces.push({ ...piece });
  }
  return { since: Number(head?.since ?? course.since), until: Number(tail?.until ?? course.until), pieces };
}

/** Beyond what is known, the status at that edge goes on. */
function stretched(course: Course, period: Interval): Course {
  const [since, until] = [Math.min(course.since, period.since), Math.max(course.until, period.until)];
  const pieces = course.pieces.map((piece, index, { length }) => ({
    status: piece.status,
    since: index === 0 && piece.since === course.since ? since : piece.since,
    until: index === length - 1 && piece.until === course.until ? until : piece.until,
  }));
  return { since, until, pieces };
}

/** One of no length stays, so that an incident which ended as it began can be given a length. */
function piecesIn({ pieces }: Course, period: Interval): Piece[] {
  return pieces.flatMap((piece) =>
    piece.since === piece.until && period.since <= piece.since && piece.until <= period.until
      ? [piece]
      : within([piece], period),
  );
}

function outside(course: Course, period: Interval): Course[] {
  const sides = [
    { since: course.since, until: period.since },
    { since: period.until, until: course.until },
  ];
  return sides
    .filter(({ since, until }) => since < until)
    .map((side) => ({ ...side, pieces: within(course.pieces, side) }));
}
