import type { GroupIds } from '../../events/visibility.ts';
import type { Project } from '../../generated/prisma/client.ts';
import type { Services } from '../../platform/services.ts';
import { noticesSeen } from '../../status/seen.ts';
import { publicUploads } from '../../status/uploads/public.ts';
import { monthsIn, yearsIn } from '../months.ts';
import { currentParts, type PartKey } from '../parts.ts';
import { readAlias, threadAliases } from './alias.ts';
import { readFeeds } from './feeds.ts';
import { readFront } from './front.ts';
import { readHistory, readMonth } from './history.ts';
import { monthRange } from './month-range.ts';
import { readReport } from './reports.ts';
import { seenBy } from './seen-project.ts';
import { readThread } from './thread.ts';
import type { Content } from './types.ts';
import { readUpload } from './upload.ts';
import { readUptime } from './uptime.ts';

/** What someone in these customer groups may see in one part of a project's site, or null if they have no such part. */
export async function readPart(
  services: Services,
  project: Project,
  key: PartKey,
  groupIds: GroupIds = [],
): Promise<Content | null> {
  const seen = await seenBy(services, project, groupIds);
  const [kind, name = ''] = key.split(':');
  switch (kind) {
    case 'front':
      return readFront(services, seen);
    case 'feeds':
      return readFeeds(services, seen);
    case 'history':
      return readHistory(services, seen);
    case 'month':
      return readMonth(services, seen, name);
    case 'uptime':
      return readUptime(services, seen, name ? Number(name) : null);
    case 'incident':
      return readThread(services, seen, name);
    case 'alias':
      return readAlias(services, seen, name);
    case 'report':
      return readReport(services, seen, name);
    case 'upload':
      return readUpload(services, seen, name);
    default:
      return null;
  }
}

/** Every part of a project's site that these customer groups have, the current ones first. */
export async function listParts(
  services: Services,
  project: Project,
  groupIds: GroupIds = [],
): Promise<PartKey[]> {
  const { db } = services;
  const projectId = project.id;
  const ids = { select: { id: true }, orderBy: { id: 'desc' } } as const;
  const seen = await seenBy(services, project, groupIds);
  const notices = { projectId, ...noticesSeen(seen.sight) };
  const range = await monthRange(services, seen);
  const threads = [
    ...(await db.incident.findMany({ where: { ...notices, internal: false }, ...ids })),
    ...(await db.maintenance.findMany({ where: notices, ...ids })),
  ].map(({ id }) => id);
  const reports = await db.report.findMany({ where: { projectId, internal: false }, ...ids });
  return [
    ...currentParts,
    ...monthsIn(range).map((month): PartKey => `month:${month}`),
    ...yearsIn(range).map((year): PartKey => `uptime:${year}`),
    ...threads.map((id): PartKey => `incident:${id}`),
    ...(await threadAliases(services, project, threads)).map((alias): PartKey => `alias:${alias}`),
    ...reports.map(({ id }): PartKey => `report:${id}`),
    ...(await publicUploads(db, projectId, groupIds)).map((name): PartKey => `upload:${name}`),
  ];
}
