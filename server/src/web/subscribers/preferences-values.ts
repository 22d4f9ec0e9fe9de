import { isByEmail } from '../../audience/subscribers/email/kind.ts';
import type { LinkedSubscriber } from '../../audience/subscribers/links.ts';
import type { Preferences } from '../../audience/subscribers/preferences.ts';
import { visibleToSubscriber } from '../../audience/subscribers/visible.ts';
import type { Severity, Topic } from '../../generated/prisma/enums.ts';
import { nearestLanguage } from '../../messages/languages/index.ts';
import type { Html } from '../../page/render/html.ts';
import { hidden, posted, type Values, valuesFrom } from './fields.ts';
import type { Visit } from './frame.ts';

/** The form carries the values that it began with under this prefix, so that a post tells what was edited. */
const SHOWN = 'shown.';

const ticks = ['components', 'groups'];

type Stored = Record<keyof Preferences, string[]>;

/** A subscriber's preferences as the form would post them. */
export async function storedValues(
  { services: { db } }: Visit,
  subscriber: LinkedSubscriber,
): Promise<Stored> {
  const { name, language, follows, onlyIncidents, incidents, topics } = subscriber;
  const visible = await visibleToSubscriber(db, subscriber);
  const followed = { where: { id: { in: follows.filter((id) => visible.has(id)) } }, select: { key: true } };
  const scope = follows.length > 0 ? 'chosen' : 'all';
  return {
    scope: [onlyIncidents ? 'incidents' : scope],
    components: (
      await db.component.findMany({ ...followed, where: { ...followed.where, archivedAt: null } })
    ).map(({ key }) => key),
    groups: (await db.componentGroup.findMany(followed)).map(({ key }) => key),
    incidents,
    topics,
    minSeverity: [subscriber.minSeverity],
    digestHour: [String(subscriber.digestHour ?? '')],
    criticalAtOnce: subscriber.criticalAtOnce ? ['on'] : [],
    name: [name ?? ''],
    language: [language ? nearestLanguage(language).language : ''],
    timeZone: [subscriber.timeZone ?? ''],
  };
}

export function valuesOf(stored: Stored): Values {
  return valuesFrom((name) => stored[name as keyof Stored]);
}

export function shownFields(stored: Stored): Html[] {
  return Object.entries(stored).flatMap(([name, values]) =>
    values.map((value) => hidden(SHOWN + name, value)),
  );
}

/** What is stored, with the edits that were posted. What another tab has saved in the meantime stays. */
export function editedValues(visit: Visit, storedNow: Stored): Values {
  const [entered, stored] = [posted(visit), valuesOf(storedNow)];
  const shown = entered.one(`${SHOWN}scope`) ? valuesFrom((name) => entered.all(SHOWN + name)) : stored;
  const added = (name: string): string[] => without(entered.all(name), shown.all(name));
  // Ticking a component is a choice of components, whichever round button is on.
  const hasTicked = ticks.some((name) => added(name).length > 0);

  return valuesFrom((name) => {
    if (hasTicked && name === 'scope') return ['chosen'];
    if (hasTicked && ticks.includes(name) && stored.one('scope') !== 'chosen') return entered.all(name);
    const kept = without(stored.all(name), without(shown.all(name), entered.all(name)));
    // Of a field with one value, the first counts.
    return [...added(name), ...kept];
  });
}

function without(values: string[], unwanted: string[]): string[] {
  const dropped = new Set(unwanted);
  return values.filter((value) => !dropped.has(value));
}

/** Not yet checked. */
export function preferencesIn({ one, all }: Values, { recipient }: LinkedSubscriber): Preferences {
  const isMail = isByEmail(recipient);
  return {
    name: isMail ? one('name') : undefined,
    scope: one('scope') as Preferences['scope'],
    components: all('components'),
    groups: all('groups'),
    incidents: all('incidents'),
    minSeverity: one('minSeverity') as Severity,
    topics: all('topics') as Topic[],
    digestHour: isMail && one('digestHour') ? Number(one('digestHour')) : null,
    criticalAtOnce: !isMail || one('criticalAtOnce') !== '',
    language: one('language'),
    timeZone: one('timeZone'),
  };
}
