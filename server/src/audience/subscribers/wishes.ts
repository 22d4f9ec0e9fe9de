import { IANAZone } from 'luxon';
import { z } from 'zod';
import type { Prisma, Project, Subscriber } from '../../generated/prisma/client.ts';
import { nearestLanguage } from '../../messages/languages/index.ts';
import type { Transaction } from '../../platform/database.ts';
import { inputError, line } from '../../platform/input.ts';
import { MAX_COMPONENTS } from '../../status/layout.ts';
import { followsReader } from './follows.ts';

const keys = z.array(line(200)).max(MAX_COMPONENTS).nullish();

/** A browser supplies these unasked, so one that we do not know is no mistake: the project's is used. */
const language = z
  .string()
  .nullish()
  .transform((tag) => {
    const nearest = nearestLanguage(tag ?? '').language;
    return tag?.toLowerCase().split(/[-_]/)[0] === nearest ? nearest : null;
  });
const timeZone = z
  .string()
  .nullish()
  .transform((zone) => (zone && IANAZone.isValidZone(zone) ? zone : null));

/** What a visitor can ask for as they subscribe, on any channel. */
export const wishes = z.object({
  components: keys,
  groups: keys,
  incident: line(100).nullish(),
  language,
  timeZone,
});

export type WishedFilters = Pick<Subscriber, 'follows' | 'incidents' | 'onlyIncidents'>;

/** Following an incident adds to what someone hears of, and choosing components keeps their incidents. */
export function withNewChoice(current: WishedFilters | null, wished: WishedFilters): WishedFilters {
  if (!current) return wished;
  const { follows, onlyIncidents } = wished.onlyIncidents ? current : wished;
  return { follows, onlyIncidents, incidents: [...new Set([...current.incidents, ...wished.incidents])] };
}

/** The same, but the components that they follow stay too. */
export function widened(current: WishedFilters, wished: WishedFilters): WishedFilters {
  const chosen = withNewChoice(current, wished);
  if (current.onlyIncidents || wished.onlyIncidents) return chosen;
  const followsAll = current.follows.length === 0 || wished.follows.length === 0;
  return { ...chosen, follows: followsAll ? [] : [...new Set([...current.follows, ...wished.follows])] };
}

export function areAlike(one: WishedFilters, other: WishedFilters): boolean {
  const spelled = ({ follows, incidents, onlyIncidents }: WishedFilters): string =>
    JSON.stringify([follows.toSorted(), incidents.toSorted(), onlyIncidents]);
  return spelled(one) === spelled(other);
}

/** The incidents that a visitor can start to follow. Of a held or silent one, they might never hear the end. */
export function followable(projectId: string): Prisma.IncidentWhereInput {
  return { projectId, internal: false, resolvedAt: null, announcementId: { not: null } };
}

export async function wishedFilters(
  db: Transaction,
  project: Project,
  { incident, ...followed }: Pick<z.infer<typeof wishes>, 'components' | 'groups' | 'incident'>,
): Promise<WishedFilters> {
  const follows = (await followsReader(db, project.id))(followed, []);
  if (!incident) return { follows, incidents: [], onlyIncidents: false };

  const found =
    z.guid().safeParse(incident).success &&
    (await db.incident.findFirst({ where: { ...followable(project.id), id: incident } }));
  if (!found) throw inputError('NOT_FOUND', ['incident'], 'There is no such incident that can be followed.');
  return { follows, incidents: [found.id], onlyIncidents: true };
}
