import { IANAZone } from 'luxon';
import type { Newcomer } from '../../audience/subscribers/enlist.ts';
import { quoted, refuse } from '../../audience/subscribers/file-row.ts';
import { Severity, SubscriberSource, Topic } from '../../generated/prisma/enums.ts';
import { languages } from '../../messages/languages/index.ts';
import { line } from '../../platform/input.ts';
import type { Cells } from './cells.ts';
import type { Field } from './columns.ts';
import type { FollowsReader } from './follows.ts';
import type { TimeReader } from './time-columns.ts';
import { flagOf, isBlank, itemsOf } from './values.ts';

const nameSchema = line(200);

export interface DetailsContext {
  follows: FollowsReader;
  timeIn: TimeReader;
  /** The ids of the project's public incidents. */
  incidents: Set<string>;
  /** What was left out of rows that went in, in words for the admin. */
  notes: Set<string>;
}

type Details = Omit<Newcomer, 'channel' | 'address' | 'hash' | 'state'>;

/** A filter that is not understood refuses the row, since leaving it out would send them more than they chose. */
export function detailsOf(cells: Cells, nameInAddress: string, context: DetailsContext): Details {
  const { follows, incidents, notes, timeIn } = context;
  const filter = <Value>(
    field: Field,
    what: string,
    read: (cell: string) => Value | undefined,
  ): Value | undefined => {
    const cell = cells.one(field);
    const isEmpty = isBlank(cell) && !(field === 'TOPICS' && /^none$/i.test(cell));
    return isEmpty ? undefined : (read(cell) ?? refuse(`${quoted(cell)} is not ${what}.`));
  };
  const extra = <Value>(
    field: Field,
    note: string,
    read: (cell: string) => Value | undefined,
  ): Value | undefined => {
    const cell = cells.one(field);
    if (isBlank(cell)) return undefined;
    const value = read(cell);
    if (value === undefined) notes.add(note);
    return value;
  };

  return {
    name: nameOf(cells.all('NAME').join(' ').trim() || nameInAddress),
    source: oneOf(SubscriberSource, cells.one('SOURCE')) ?? 'IMPORT',
    follows: follows.read({ components: cells.all('COMPONENTS'), groups: cells.all('GROUPS') }),
    minSeverity: filter('MIN_SEVERITY', 'one of critical, major, minor and info', (cell) =>
      oneOf(Severity, cell),
    ),
    topics: filter('TOPICS', `a list of ${Object.values(Topic).join(', ').toLowerCase()}`, topicsOf),
    incidents: filter('INCIDENTS', 'a list', (cell) => itemsOf(cell).filter((id) => incidents.has(id))),
    onlyIncidents: filter('ONLY_INCIDENTS', 'yes or no', flagOf),
    digestHour: filter('DIGEST_HOUR', 'an hour from 0 to 23', hourOf),
    criticalAtOnce: filter('CRITICAL_AT_ONCE', 'yes or no', flagOf),
    language: extra(
      'LANGUAGE',
      'Where Belfry does not write in a row’s language, the project’s is used.',
      languageOf,
    ),
    timeZone: extra('TIME_ZONE', 'Time zones that are not names like Europe/Berlin are left out.', zoneOf),
    createdAt: timeIn(cells, 'CREATED_AT'),
    confirmedAt: timeIn(cells, 'CONFIRMED_AT'),
  };
}

function nameOf(typed: string): string | undefined {
  if (typed === '') return undefined;
  const name = nameSchema.safeParse(typed).data ?? refuse('The name has more than 200 characters.');
  return name || undefined;
}

function oneOf<Value extends string>(values: Record<Value, Value>, cell: string): Value | undefined {
  const word = cell.toUpperCase();
  return Object.hasOwn(values, word) ? (word as Value) : undefined;
}

function topicsOf(cell: string): Topic[] | undefined {
  const topics = /^none$/i.test(cell) ? [] : itemsOf(cell).map((item) => oneOf(Topic, item));
  return topics.every((topic) => topic !== undefined) ? [...new Set(topics)] : undefined;
}

function hourOf(cell: string): number | undefined {
  const hour = Number(cell.normalize('NFKC').replace(/:00$/, ''));
  return Number.isInteger(hour) && hour >= 0 && hour < 24 ? hour : undefined;
}

function languageOf(cell: string): string | undefined {
  const language = cell.toLowerCase().split(/[-_]/)[0] ?? '';
  return languages.has(language) ? language : undefined;
}

const validZones = new Set(Intl.supportedValuesOf('timeZone'));

/** Asking `Intl` about a zone takes longer than all the rest of a row. */
function zoneOf(cell: string): string | undefined {
  if (!validZones.has(cell) && /^(UTC|\w+\/[\w/+-]+)$/.test(cell) && IANAZone.isValidZone(cell))
    validZones.add(cell);
  return validZones.has(cell) ? cell : undefined;
}
