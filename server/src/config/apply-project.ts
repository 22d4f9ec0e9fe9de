import {
  notificationsSubject,
  setComponentNotifications,
  switchboardOf,
} from '../audience/copies/component-notifications.ts';
import { addDestination, deleteDestination, saveChanges } from '../audience/destinations/manage.ts';
import { settingsOf } from '../audience/destinations/settings.ts';
import { createRoute, updateRoute } from '../audience/routes/manage.ts';
import { blankRoute, findRoute, firstDefaultRoute, routeSubject } from '../audience/routes/routing.ts';
import {
  signUpDefaults,
  signUpSubject,
  updateSignUpSettings,
} from '../audience/subscribers/sign-up-settings.ts';
import { storeImage } from '../brand/store.ts';
import { rotate, signingSecrets } from '../channels/webhook/signing.ts';
import { removeComponent } from '../dependents/remove.ts';
import { type Declaration, Prisma, type Project } from '../generated/prisma/client.ts';
import { accessSubject, setPageAccess } from '../page/access/settings.ts';
import { mirrorSubject, retireMirror, setMirror } from '../page/mirror/settings.ts';
import type { Services } from '../platform/services.ts';
import { DAY_MS } from '../platform/time.ts';
import { restoreComponent } from '../status/archive.ts';
import { brandSubject, updateBrand } from '../status/branding.ts';
import { changeProject } from '../status/change.ts';
import { createComponent, updateComponent } from '../status/components.ts';
import { createGroup, renameGroup } from '../status/groups.ts';
import { hostnameSubject, setHostname } from '../status/hostnames.ts';
import { createProject, projectSettings, updateProject } from '../status/projects.ts';
import { deleteRule } from '../team/sign-on-rules.ts';
import { writeCustomerGroup } from './customer-groups.ts';
import { withdrawMonitor, writeMonitor } from './monitors.ts';
import type { DeclaredDestination } from './read-destination.ts';
import { type DeclaredProject, type DeclaredRoute, DEFAULT_ROUTE } from './read-project.ts';
import { withdrawSeries, writeSeries } from './series.ts';
import { writeSignOnRule } from './sign-on-rules.ts';

const SIGNING_OVERLAP_MS = DAY_MS;

type Kind =
  | 'project'
  | 'access'
  | 'brand'
  | 'mirror'
  | 'signUp'
  | 'signOnRule'
  | 'hostname'
  | 'group'
  | 'customerGroup'
  | 'component'
  | 'notifications'
  | 'customEvent'
  | 'destination'
  | 'maintenanceSeries'
  | 'monitor'
  | 'route';

/** Calls `write` with the subject from last time, unless `content` is as it was then. Both answer with the subject. */
export type Declare = (
  kind: Kind,
  place: { path: string },
  content: unknown,
  write: (lastId: string | undefined) => Promise<string>,
) => Promise<string>;

/** A project, group or component that exists already is taken over, by its slug or key. */
export async function applyProject(
  services: Services,
  declared: DeclaredProject,
  declare: Declare,
): Promise<void> {
  const { db } = services;
  const projectId = await declare('project', declared, declared.details, () =>
    writeProject(services, declared),
  );
  const project = await db.project.findUniqueOrThrow({ where: { id: projectId } });

  const { access, brand, hostname, mirror, signUp } = declared;
  if (access) {
    await declare('access', access, access.details, async () => {
      await setPageAccess(services, project, access.details);
      return accessSubject(projectId);
    });
  }
  if (signUp) {
    await declare('signUp', signUp, signUp.details, async () => {
      const given = Object.entries(signUp.details).filter(([, value]) => value !== undefined);
      const settings = { mailAudience: 'USERS_PUBLIC', ...signUpDefaults, ...Object.fromEntries(given) };
      await updateSignUpSettings(services, project, settings);
      return signUpSubject(projectId);
    });
  }
  if (mirror) {
    await declare('mirror', mirror, mirror.details, async () => {
      await setMirror(services, project, mirror.details);
      return mirrorSubject(projectId);
    });
  }
  if (brand) {
    await declare('brand', brand, brand.details, async () => {
      for (const image of brand.images) await storeImage(services, projectId, image);
      await updateBrand(services, project, brand.details);
      return brandSubject(projectId);
    });
  }
  if (hostname) {
    await declare('hostname', hostname, hostname.details, async () => {
      await setHostname(services, project, { hostname: hostname.details });
      return hostnameSubject(projectId);
    });
  }
  for (const rule of declared.signOnRules)
    await declare('signOnRule', rule, rule.details, () => writeSignOnRule(services, project, rule));
  for (const group of declared.groups) {
    const { key, details } = group;
    await declare('group', group, details, async () => {
      const exists = await db.componentGroup.count({ where: { projectId, key } });
      return (await (exists ? renameGroup : createGroup)(services, project, { ...details, key, group: key }))
        .id;
    });
  }
  for (const group of declared.customerGroups)
    await declare('customerGroup', group, group.details, () => writeCustomerGroup(services, project, group));
  for (const { notifications, ...component } of declared.components) {
    const { key } = component;
    const details = {
      description: null,
      group: null,
      startDate: null,
      ...component.details,
      key,
      component: key,
    };
    const id = await declare('component', component, details, () =>
      writeComponent(services, project, details),
    );
    if (!notifications) continue;
    const switches = { ...switchboardOf(null), ...notifications.details, component: key };
    await declare('notifications', notifications, switches, async () => {
      await setComponentNotifications(services, project, switches);
      return notificationsSubject(id);
    });
  }
  for (const event of declared.customEvents) {
    const { key: type, details: description } = event;
    await declare('customEvent', event, description, async () => {
      const where = { projectId_type: { projectId, type } };
      await db.customEventType.upsert({
        where,
        create: { projectId, type, description },
        update: { description },
      });
      return `${projectId} ${type}`;
    });
  }
  for (const monitor of declared.monitors)
    await declare('monitor', monitor, monitor.details, () => writeMonitor(services, project, monitor));

  const ids = new Map<string, string>();
  for (const destination of declared.destinations) {
    const content = [destination.channel.kind, destination.details, destination.settings];
    const write = (lastId?: string): Promise<string> =>
      writeDestination(services, project, destination, lastId);
    ids.set(destination.key, await declare('destination', destination, content, write));
  }
  for (const route of declared.routes) {
    const details = {
      ...route.details,
      destinations: route.details.destinations?.map((key) => ids.get(key)!),
    };
    await declare('route', route, details, (lastId) =>
      writeRoute(services, project, { ...route, details }, lastId),
    );
  }
  for (const series of declared.maintenance) {
    await declare('maintenanceSeries', series, series.details, (lastId) =>
      writeSeries(services, project, series.details, lastId),
    );
  }
}

/** Undoes what the file no longer has. Whatever has a history of its own is only handed over to the console. */
export async function withdraw(services: Services, { kind, subject }: Declaration): Promise<void> {
  const { db } = services;
  if (kind === 'mirror') await retireMirror(services, db, idIn(subject));
  if (kind === 'maintenanceSeries') await withdrawSeries(services, subject);
  if (kind === 'monitor') await withdrawMonitor(services, subject);
  if (kind === 'signOnRule') await deleteRule(services, { id: subject });
  if (kind === 'route') await db.route.deleteMany({ where: { id: idIn(subject) } });
  if (kind === 'notifications')
    await db.componentNotifications.deleteMany({ where: { componentId: idIn(subject) } });
  const destination = kind === 'destination' && (await db.destination.findUnique({ where: { id: subject } }));
  if (destination) await deleteDestination(services, destination);
}

async function writeProject(services: Services, { key: slug, details }: DeclaredProject): Promise<string> {
  const project = await services.db.project.findUnique({ where: { slug } });
  const operator = { member: null, everywhere: true, roles: new Map() };
  if (!project) return (await createProject(services, operator, { ...details, slug })).id;

  const resets = Object.keys(projectSettings.shape).map((column) => Prisma.raw(`"${column}" = DEFAULT`));
  await services.db.$executeRaw`UPDATE "Project" SET ${Prisma.join(resets)} WHERE id = ${project.id}::uuid`;
  return (await updateProject(services, project, details)).id;
}

async function writeComponent(
  services: Services,
  project: Project,
  details: { key: string; component: string; archived?: boolean },
): Promise<string> {
  const found = await services.db.component.findFirst({ where: { projectId: project.id, key: details.key } });
  if (found?.archivedAt)
    await changeProject(services, project.id, (change) => restoreComponent(change, details));
  const { id } = await (found ? updateComponent : createComponent)(services, project, details);
  if (details.archived)
    await changeProject(services, project.id, (change) => removeComponent(change, details));
  return id;
}

async function writeDestination(
  services: Services,
  project: Project,
  { channel, details, settings }: DeclaredDestination,
  lastId: string | undefined,
): Promise<string> {
  const last =
    lastId && (await services.db.destination.findUnique({ where: { id: lastId, channel: channel.kind } }));
  if (!last) {
    const input = { ...details, [channel.kind]: settings };
    return (await addDestination(services, project, input, channel)).destination.id;
  }

  const [was, is] = [settingsOf(services, last), settings].map(
    ({ signing }) => signingSecrets.safeParse(signing).data,
  );
  const isRotated = was && is && was.current !== is.current;
  const signing = isRotated
    ? { ...rotate(was, services.clock.now(), SIGNING_OVERLAP_MS), current: is.current }
    : was;
  const defaults = { enabled: true, eventTypes: [], timeoutSeconds: null, retrySchedule: null };
  await saveChanges(services, last, {
    ...defaults,
    ...details,
    settings: { ...settings, signing },
  });
  return last.id;
}

async function writeRoute(
  services: Services,
  project: Project,
  { key, details }: DeclaredRoute,
  lastId: string | undefined,
): Promise<string> {
  const id = key === DEFAULT_ROUTE ? project.id : lastId && idIn(lastId);
  const allowance = { futureMonitors: true };
  const last = id && (await findRoute(services.db, id));
  if (!last) return routeSubject((await createRoute(services, project, details, allowance)).route!);
  const defaults = key === DEFAULT_ROUTE ? firstDefaultRoute(project.id) : blankRoute(last.id, project.id);
  await updateRoute(services, last, { ...defaults, ...details }, allowance);
  return routeSubject(last);
}

function idIn(subject: string): string {
  return subject.split(' ')[0]!;
}
