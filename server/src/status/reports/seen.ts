import { seesComponent, type Sight } from '../../events/visibility.ts';
import type { Transaction } from '../../platform/database.ts';
import { noticesSeen } from '../seen.ts';
import { shown } from '../shown.ts';
import { countFigures, type Figures } from './figures.ts';

/**
 * A report's figures for one set of customer groups. They are the published ones, unless those count something that
 * is hidden from the reader. Then the totals are counted again without it, as are the lines that it touched.
 */
export async function figuresSeen(
  db: Transaction,
  projectId: string,
  figures: Figures,
  sight: Sight,
): Promise<Figures> {
  const [from, to] = [new Date(figures.from), new Date(figures.to)];
  const unseen = { projectId, NOT: noticesSeen(sight) };
  const select = { scope: true };
  const hiddenNotices = [
    ...(await db.incident.findMany({
      where: {
        ...unseen,
        ...shown,
        startedAt: { lt: to },
        OR: [{ resolvedAt: null }, { resolvedAt: { gte: from } }],
      },
      select,
    })),
    ...(await db.maintenance.findMany({
      where: { ...unseen, retractedAt: null, startsAt: { lt: to }, endsAt: { gte: from } },
      select,
    })),
  ];
  const lines = figures.components.filter(({ id }) => seesComponent(sight, id));
  if (hiddenNotices.length === 0 && lines.length === figures.components.length) return figures;

  const counted = await countFigures(db, { id: projectId, timeZone: figures.timeZone }, from, to, sight);
  const countedLines = new Map(counted.components.map((line) => [line.id, line]));
  const touched = new Set(hiddenNotices.flatMap(({ scope }) => scope));
  return {
    ...counted,
    components: lines.flatMap((line) => {
      if (!touched.has(line.id)) return [line];
      const again = countedLines.get(line.id);
      return again ? [{ ...again, target: line.target }] : [];
    }),
  };
}
