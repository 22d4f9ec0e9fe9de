import { z } from 'zod';
import { notificationFields } from '../audience/copies/component-notifications.ts';
import { routeFields, unknownAmong, waitProblems } from '../audience/routing-fields.ts';
import { requireCountries, signUpFields } from '../audience/subscribers/sign-up-settings.ts';
import { catalogue, kindOf } from '../events/catalogue.ts';
import { customTypeName } from '../events/custom-types.ts';
import { MailAudience, Notation, Severity, Tier } from '../generated/prisma/enums.ts';
import { NO_PRIVATE_MIRROR } from '../page/mirror/settings.ts';
import { line, name } from '../platform/input.ts';
import { key as keyFormat } from '../platform/names.ts';
import { unknownName } from '../platform/nearest.ts';
import { onlyFor } from '../status/customers/only-for.ts';
import { day } from '../status/days.ts';
import { hostnameChange } from '../status/hostnames.ts';
import { projectSettings } from '../status/projects.ts';
import { choice } from './choice.ts';
import { type DeclaredCustomerGroup, readCustomerGroup } from './customer-groups.ts';
import { type DeclaredMonitor, readMonitor } from './monitors.ts';
import type { Place } from './place.ts';
import { type DeclaredAccess, readAccess } from './read-access.ts';
import { type DeclaredBrand, readBrand } from './read-brand.ts';
import { type DeclaredDestination, readDestination, type Surroundings } from './read-destination.ts';
import { type DeclaredMirror, readMirror } from './read-mirror.ts';
import { type DeclaredSeries, readSeries } from './series.ts';
import { type DeclaredSignOnRule, readSignOnRules } from './sign-on-rules.ts';
import { asText } from './toml.ts';

/** Under this key the file declares the project's default route. */
export const DEFAULT_ROUTE = 'default';

const projectDetails = projectSettings.extend({ name });
const groupDetails = z.object({ name });
const componentDetails = z.object({
  name,
  description: line(1000).optional(),
  group: keyFormat.optional(),
  startDate: z.preprocess(asText, day).optional(),
  archived: z.boolean().optional(),
  onlyFor,
});
const routeDetails = routeFields.extend({ name });

export interface Declared<Details> {
  path: string;
  key: string;
  details: Details;
}

export type DeclaredRoute = Declared<z.infer<typeof routeDetails>>;

export interface DeclaredComponent extends Declared<z.infer<typeof componentDetails>> {
  notifications?: Declared<z.infer<typeof notificationFields>>;
}

export interface DeclaredProject extends Declared<z.infer<typeof projectDetails>> {
  groups: Declared<z.infer<typeof groupDetails>>[];
  customerGroups: DeclaredCustomerGroup[];
  components: DeclaredComponent[];
  customEvents: Declared<string>[];
  destinations: DeclaredDestination[];
  monitors: DeclaredMonitor[];
  routes: DeclaredRoute[];
  maintenance: DeclaredSeries[];
  signOnRules: DeclaredSignOnRule[];
  access?: DeclaredAccess;
  brand?: DeclaredBrand;
  mirror?: DeclaredMirror;
  signUp?: Declared<z.infer<typeof signUpFields>>;
  hostname?: Declared<string | null | undefined>;
}

const parts = ['groups', 'customerGroups', 'components', 'customEvents', 'destinations', 'routes'] as const;
const builtInTypes = Object.keys(catalogue).filter((type) => kindOf({ type }).routable);

/** The names that a project's part of the file declares. It can name nothing else, so it is checked without a database. */
type Names = Record<(typeof parts)[number], string[]>;

export async function readProject(
  place: Place,
  slug: string,
  value: unknown,
  surroundings: Surroundings,
): Promise<DeclaredProject | undefined> {
  const table = place.table(value, [
    ...Object.keys(projectDetails.shape),
    ...parts,
    'access',
    'brand',
    'hostname',
    'maintenance',
    'mirror',
    'monitors',
    'signOnRules',
    'signUp',
  ]);
  const names = Object.fromEntries(parts.map((part) => [part, Object.keys(table[part] ?? {})])) as Names;
  const eventTypes = [...builtInTypes, ...names.customEvents];
  const notation = choice(place.at('notation'), 'notation', table.notation, Notation);
  const project = declared(place, slug, projectDetails, { name: slug, ...table, notation });

  const components = place
    .at('components')
    .each(table.components, keyFormat, (...entry) => readComponent(...entry, names));
  const archived = new Set(components.filter(({ details }) => details.archived).map(({ key }) => key));
  const routable = { ...names, components: names.components.filter((key) => !archived.has(key)) };

  const contents = {
    groups: place
      .at('groups')
      .each(table.groups, keyFormat, (at, key, group) =>
        declared(at, key, groupDetails, { name: key, ...at.table(group, Object.keys(groupDetails.shape)) }),
      ),
    customerGroups: place.at('customerGroups').each(table.customerGroups, keyFormat, readCustomerGroup),
    components,
    customEvents: place
      .at('customEvents')
      .each(table.customEvents, customTypeName, (at, type, description) =>
        declared(at, type, line(200), description),
      ),
    destinations: place
      .at('destinations')
      .each(table.destinations, keyFormat, (...entry) => readDestination(...entry, eventTypes, surroundings)),
    monitors: place
      .at('monitors')
      .each(table.monitors, keyFormat, (...entry) =>
        readMonitor(...entry, routable.components, surroundings),
      ),
    routes: place
      .at('routes')
      .each(table.routes, keyFormat, (...entry) => readRoute(...entry, routable, eventTypes)),
    maintenance: place
      .at('maintenance')
      .each(table.maintenance, keyFormat, (at, _key, series) => readSeries(at, series, routable)),
    signOnRules: readSignOnRules(place.at('signOnRules'), table.signOnRules),
  };
  refuseSharedNames(place.at('destinations'), contents.destinations);
  const hostname =
    'hostname' in table
      ? declared(place.at('hostname'), slug, hostnameChange.shape.hostname, table.hostname)
      : undefined;
  const brand =
    'brand' in table ? await readBrand(place.at('brand'), table.brand, surroundings.folder) : undefined;
  const mirror = 'mirror' in table ? readMirror(place.at('mirror'), table.mirror, surroundings) : undefined;
  const access = 'access' in table ? readAccess(place.at('access'), table.access, surroundings) : undefined;
  if (mirror && access?.details.access === 'PRIVATE') place.at('mirror').complain(NO_PRIVATE_MIRROR);
  const signUp = 'signUp' in table ? readSignUp(place.at('signUp'), slug, table.signUp) : undefined;
  return project && { ...project, ...contents, access, signUp, hostname, brand, mirror };
}

function readSignUp(place: Place, slug: string, value: unknown): DeclaredProject['signUp'] {
  const table = place.table(value, Object.keys(signUpFields.shape));
  const mailAudience = choice(place.at('mailAudience'), 'audience', table.mailAudience, MailAudience);
  const signUp = declared(place, slug, signUpFields, { ...table, mailAudience });
  if (signUp) place.attempt(() => requireCountries(signUp.details));
  return signUp;
}

function refuseSharedNames(place: Place, destinations: DeclaredDestination[]): void {
  const taken = new Set<string>();
  for (const { key, details } of destinations) {
    const name = details.name.toLowerCase();
    if (taken.has(name))
      place.at(key).at('name').complain(`Another destination is called "${details.name}".`);
    taken.add(name);
  }
}

function readComponent(
  place: Place,
  key: string,
  value: unknown,
  { groups, customerGroups }: Names,
): DeclaredComponent | undefined {
  const table = place.table(value, [...Object.keys(componentDetails.shape), 'notifications']);
  const component = declared(place, key, componentDetails, { name: key, ...table });
  const group = component?.details.group;
  if (group && !groups.includes(group)) place.at('group').complain(unknownName('group', group, groups));
  place.report(unknownAmong('onlyFor', 'customer group', component?.details.onlyFor, customerGroups));
  if (groups.includes(key)) place.complain('A group has this key too.');
  if (table.notifications === undefined || component?.details.archived) return component;

  const below = place.at('notifications');
  const switches = below.table(table.notifications, Object.keys(notificationFields.shape));
  return component && { ...component, notifications: declared(below, key, notificationFields, switches) };
}

function readRoute(
  place: Place,
  key: string,
  value: unknown,
  names: Names,
  eventTypes: string[],
): DeclaredRoute | undefined {
  const table = place.table(value, Object.keys(routeDetails.shape));
  const route = declared(place, key, routeDetails, {
    name: key === DEFAULT_ROUTE ? 'Default' : key,
    ...table,
    severities: choice(place.at('severities'), 'severity', table.severities, Severity),
    tiers: choice(place.at('tiers'), 'tier', table.tiers, Tier),
  });
  const given = route?.details;
  place.report([
    ...unknownAmong('destinations', 'destination', given?.destinations, names.destinations),
    ...unknownAmong('components', 'component or group', given?.components, [
      ...names.components,
      ...names.groups,
    ]),
    ...unknownAmong('eventTypes', 'routable event type', given?.eventTypes, eventTypes),
    ...waitProblems(given ?? {}, key === DEFAULT_ROUTE),
  ]);
  if (given && !given.destinations) place.at('destinations').complain('This is missing.');
  return route;
}

function declared<Details>(
  place: Place,
  key: string,
  schema: z.ZodType<Details>,
  value: unknown,
): Declared<Details> | undefined {
  const details = place.parse(schema, value);
  return details === undefined ? undefined : { path: place.path, key, details };
}
