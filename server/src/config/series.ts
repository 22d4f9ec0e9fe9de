// Repeating maintenance in the configuration file.
import type { Author } from '../access/author.ts';
import { unknownAmong } from '../audience/routing-fields.ts';
import { MaintenanceNotice, type Project } from '../generated/prisma/client.ts';
import type { Services } from '../platform/services.ts';
import { type Change, changeProject } from '../status/change.ts';
import type { SeriesResult } from '../status/series/announce.ts';
import {
  DEFAULT_DAYS_AHEAD,
  recurrenceFields,
  refuseFlood,
  type SeriesDetails,
  seriesDetails,
} from '../status/series/inputs.ts';
import { addSeries, endSeries, updateSeries } from '../status/series/manage.ts';
import type { Place } from './place.ts';
import { asText } from './toml.ts';

export interface DeclaredSeries {
  path: string;
  details: SeriesDetails;
}

export const fileAuthor: Author = {
  actorKind: 'CONFIGURATION_FILE',
  actorId: null,
  actorName: 'Configuration file',
};

export function readSeries(
  place: Place,
  value: unknown,
  names: Record<'components' | 'customerGroups', string[]>,
): DeclaredSeries | undefined {
  const table = place.table(value, Object.keys(seriesDetails.shape));
  const given = place.at('recurrence').table(table.recurrence, Object.keys(recurrenceFields.shape));
  const details = place.parse(seriesDetails, {
    ...table,
    notices: inCapitals(table.notices),
    recurrence: {
      ...given,
      frequency: inCapitals(given.frequency),
      weekdays: inCapitals(given.weekdays),
      weekOfMonth: inCapitals(given.weekOfMonth),
      time: asText(given.time),
      firstDay: asText(given.firstDay),
      lastDay: asText(given.lastDay),
    },
  });
  if (!details) return undefined;
  place.report(unknownAmong('components', 'component', details.components, names.components));
  place.report(unknownAmong('onlyFor', 'customer group', details.onlyFor, names.customerGroups));
  place.attempt(() => refuseFlood(details.recurrence, details.announceDaysAhead));
  return { path: place.path, details };
}

/** Answers with the series' id. */
export async function writeSeries(
  services: Services,
  project: Project,
  details: SeriesDetails,
  lastId: string | undefined,
): Promise<string> {
  const last = lastId && (await services.db.maintenanceSeries.findUnique({ where: { id: lastId } }));
  const defaults = {
    impact: null,
    components: [],
    autoComplete: true,
    notices: Object.values(MaintenanceNotice),
    announceDaysAhead: DEFAULT_DAYS_AHEAD,
  };
  const given = Object.fromEntries(Object.entries(details).filter(([, value]) => value !== undefined));
  const { series } = await asFile(services, project.id, (change) =>
    last ? updateSeries(change, last.id, { ...defaults, ...given }) : addSeries(change, details),
  );
  return series.id;
}

export async function withdrawSeries(services: Services, id: string): Promise<void> {
  const series = await services.db.maintenanceSeries.findUnique({ where: { id } });
  if (series) await asFile(services, series.projectId, (change) => endSeries(change, id, {}));
}

function asFile(
  services: Services,
  projectId: string,
  work: (change: Change) => Promise<SeriesResult>,
): Promise<SeriesResult> {
  return changeProject(services, projectId, (change) => work({ ...change, author: fileAuthor }));
}

function inCapitals(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(inCapitals);
  return typeof value === 'string' ? value.toUpperCase() : value;
}
