import { IANAZone } from 'luxon';
import { z } from 'zod';
import type { Incident, Project, Subscriber } from '../../generated/prisma/client.ts';
import { nearestLanguage } from '../../messages/languages/index.ts';
import type { Transaction } from '../../platform/database.ts';
import { inputError, line, list } from '../../platform/input.ts';
import { MAX_COMPONENTS } from '../../status/layout.ts';
import { shown } from '../../status/shown.ts';
import { followsReader } from './follows.ts';
import type { Visible } from './visible.ts';

const keys = list(line(200), MAX_COMPONENTS).nullish();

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
export const signUpChoices = z.object({
  components: keys,
  groups: keys,
  incident: line(100).nullish(),
  language,
  timeZone,
});

export type ChosenFilters = Pick<Subscriber, 'follows' | 'incidents' | 'onlyIncidents'>;

/** Following an incident adds to what someone hears of, and choosing components keeps their incidents. */
export function withNewChoice(current: ChosenFilters | null, chosen: ChosenFilters): ChosenFilters {
  if (!current) return chosen;
  const { follows, onlyIncidents } = chosen.onlyIncidents ? current : chosen;
  return { follows, onlyIncidents, incidents: [...new Set([...current.incidents, ...chosen.incidents])] };
}

/** The same, but the components that they follow stay too. */
export function widened(current: ChosenFilters, asked: ChosenFilters): ChosenFilters {
  const both = withNewChoice(current, asked);
  if (current.onlyIncidents || asked.onlyIncidents) return both;
  const followsAll = current.follows.length === 0 || asked.follows.length === 0;
  return { ...both, follows: followsAll ? [] : [...new Set([...current.follows, ...asked.follows])] };
}

export function areAlike(one: ChosenFilters, other: ChosenFilters): boolean {
  const spelled = ({ follows, incidents, onlyIncidents }: ChosenFilters): string =>
    JSON.stringify([follows.toSorted(), incidents.toSorted(), onlyIncidents]);
  return spelled(one) === spelled(other);
}

/** The incidents that a visitor can start to follow. Of a held or silent one, they might never hear the end. */
export async function followable(db: Transaction, projectId: string, visible: Visible): Promise<Incident[]> {
  const open = await db.incident.findMany({
    where: {
      projectId,
      ...shown,
      resolvedAt: null,
      OR: [{ announcementId: { not: null } }, { toldElsewhere: true }],
    },
    orderBy: { id: 'desc' },
  });
  return open.filter((incident) => visible.hasNotice(incident));
}

export async function chosenFilters(
  db: Transaction,
  project: Project,
  { incident, ...followed }: Pick<z.infer<typeof signUpChoices>, 'components' | 'groups' | 'incident'>,
  visible: Visible,
): Promise<ChosenFilters> {
  const follows = (await followsReader(db, project.id, visible))(followed, []);
  if (!incident) return { follows, incidents: [], onlyIncidents: false };

  const found = (await followable(db, project.id, visible)).find(({ id }) => id === incident.toLowerCase());
  if (!found) throw inputError('NOT_FOUND', ['incident'], 'There is no such incident that can be followed.');
  return { follows, incidents: [found.id], onlyIncidents: true };
}
