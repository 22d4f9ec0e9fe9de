import { createHash } from 'node:crypto';
import { kindOf } from '../../events/catalogue.ts';
import { type Restrictions, restrictionsNow, seesEvent } from '../../events/restrictions.ts';
import { type EventView, viewOf } from '../../events/views.ts';
import { type GroupIds, readSight, seesComponent, sightOf } from '../../events/visibility.ts';
import type { Event, Project } from '../../generated/prisma/client.ts';
import type { ClaimedStanding } from '../../ledger/claim.ts';
import type { Transaction } from '../../platform/database.ts';
import { oncePer } from '../../platform/once-per.ts';
import type { Settings } from '../../platform/settings.ts';
import { threadPageUrl } from '../../platform/urls.ts';
import { worstPageStatus } from '../../status/page-status.ts';
import { figuresSeen } from '../../status/reports/seen.ts';
import type { Lens, Sending, SkipReason } from '../audience.ts';
import { bareEnd } from './bare-end.ts';

/** A public view as it is for a reader in these groups, who must see the event at all. It leaves a report alone. */
export function seenBy(
  settings: Settings,
  project: Project,
  view: EventView,
  { restrictions, groupIds }: Pick<ClaimedStanding, 'restrictions' | 'groupIds'>,
): EventView {
  if (!restrictions) return view;
  const { incident, maintenance, components, pageStatus } = view;
  const sight = sightOf(groupIds, restrictions.components);
  const seen = <One extends { id: string }>(all: One[]): One[] =>
    all.filter(({ id }) => seesComponent(sight, id));
  // A status page elsewhere knows nothing of customer groups.
  const page = seesEvent(restrictions, []) ? null : { ...project, statusPageUrl: null };
  const narrowed = <Story extends { id: string; url: string; components: { id: string }[] }>(
    story: Story,
  ): Story => ({
    ...story,
    components: seen(story.components),
    url: page ? threadPageUrl(settings, page, story.id) : story.url,
  });
  return {
    ...view,
    ...(incident && { incident: narrowed(incident) }),
    ...(maintenance && { maintenance: narrowed(maintenance) }),
    ...(components && { components: seen(components) }),
    ...(pageStatus && {
      pageStatus: worstPageStatus([pageStatus, ...pageStatusesOf(restrictions, groupIds)]),
    }),
  };
}

/** Reads events for a reader in these groups, by what restricts each now. */
export function readingAs(
  { db, settings }: { db: Transaction; settings: Settings },
  project: Project,
  groupIds: GroupIds,
): (event: Event) => Promise<EventView> {
  return async (event) =>
    seenBy(settings, project, viewOf(event, 'publicView'), {
      restrictions: await restrictionsNow(db, event),
      groupIds,
    });
}

function pageStatusesOf(
  restrictions: Restrictions | null,
  groupIds: GroupIds,
): NonNullable<EventView['pageStatus']>[] {
  return groupIds.flatMap((id) => restrictions?.pageStatuses[id] ?? []);
}

/** Readers whose groups differ but who see the same get the same key, and so share one rendering. */
export function lensFor(
  { db, settings }: { db: Transaction; settings: Settings },
  project: Project,
  event: Event,
  { restrictions, groupIds }: Pick<ClaimedStanding, 'restrictions' | 'groupIds'>,
): Lens {
  const isReport = event.type === 'report.published';
  const isDigestOfGroups = event.type === 'digest' && groupIds.length > 0;
  const hasPublicText = !restrictions?.isPrivate && seesEvent(restrictions, []) && !isDigestOfGroups;
  const { hidden } = sightOf(groupIds, restrictions?.components ?? []);
  const pageStatus = worstPageStatus(pageStatusesOf(restrictions, groupIds));
  const differences = [hasPublicText, [...hidden].sort(), pageStatus, isReport && groupIds];
  return {
    key: createHash('sha256').update(JSON.stringify(differences)).digest('base64url'),
    hasPublicText,
    async of(view) {
      const seen = seenBy(settings, project, view, { restrictions, groupIds });
      if (!seen.report) return seen;
      // The team's view has all the figures.
      const sight = await readSight(db, project.id, groupIds);
      const { id, url, replaces } = seen.report;
      const figures = await figuresSeen(db, project.id, viewOf(event).report!, sight);
      return { ...seen, report: { ...figures, id, url, replaces } };
    },
  };
}

/** For a reader who sees the event's notice. */
export function whyNoParting(event: Event): 'STILL_APPLIES' | undefined {
  return kindOf(event).isParting && 'STILL_APPLIES';
}

const judge = oncePer(
  (
    standing: ClaimedStanding,
    [services, { event, lane }]: Parameters<typeof lensAtSending>,
  ): Lens | SkipReason => {
    if (!standing.hasAccess) return 'NO_PAGE_ACCESS';
    if (!seesEvent(standing.restrictions, standing.groupIds)) return 'OTHER_CUSTOMERS';
    return whyNoParting(event) ?? lensFor(services, lane.project, event, standing);
  },
);

/** The last word on what an outsider may read. Undefined if all read the event alike. */
export async function lensAtSending(
  services: { db: Transaction; settings: Settings },
  sending: Sending,
): Promise<Lens | SkipReason | undefined> {
  const { standing } = sending.delivery;
  if (!standing) return whyNoParting(sending.event);
  const verdict = judge(standing, [services, sending]);
  return verdict === 'OTHER_CUSTOMERS' ? lensIfHidden(services, sending, standing) : verdict;
}

/** Of a notice that is hidden from them, a reader gets only a parting or a retraction. */
export async function lensIfHidden(
  services: { db: Transaction; settings: Settings },
  sending: Sending,
  standing: ClaimedStanding,
): Promise<Lens | SkipReason> {
  const { event, lane } = sending;
  if (!viewOf(event).retraction && !kindOf(event).isParting) return 'OTHER_CUSTOMERS';
  return bareEnd(services.db, sending, lensFor(services, lane.project, event, standing));
}
