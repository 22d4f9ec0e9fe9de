import { project, type TestWorld } from '../../support/world.ts';

export const MINUTE = 60_000;

/** The project's incidents, oldest first, each with its updates, oldest first. */
export async function incidentsOf({ services }: TestWorld) {
  const incidents = await services.db.incident.findMany({
    orderBy: { number: 'asc' },
    include: { updates: { orderBy: { number: 'asc' } }, components: { include: { component: true } } },
  });
  return incidents.map((incident) => ({
    ...incident,
    components: incident.components.map(({ component }) => component.key).sort(),
  }));
}

export async function statusesOf(world: TestWorld) {
  return (await incidentsOf(world)).map(({ status }) => status);
}

/** Starts maintenance of these components, and gives what ends it. */
export async function maintain({ mutate, services }: TestWorld, components: string[]) {
  const now = services.clock.now().getTime();
  const window = { startsAt: new Date(now - 1000), endsAt: new Date(now + 600 * MINUTE) };
  const input = { project, title: 'Upgrade', body: 'We are upgrading.', components, ...window };
  const { maintenance } = await mutate('maintenanceSchedule', input, 'maintenance { id }');
  return () => mutate('maintenanceComplete', { maintenance: maintenance.id });
}

export async function alertSource(world: TestWorld, settings: object = {}) {
  const input = { project, name: 'Source', kind: 'ALERTMANAGER', ...settings };
  const { url, alertSource } = await world.mutate('alertSourceCreate', input, 'url alertSource { id }');
  const post = async (body: object | string, headers: Record<string, string> = {}) =>
    (await world.app.inject({ method: 'POST', url: new URL(url).pathname, body, headers })).statusCode;
  return { id: alertSource.id as string, url: url as string, post };
}

export async function groupsOf({ gql }: TestWorld) {
  const fields =
    'title firingCount staleSince source { name } alarm { hold heldUntil incident { alertGroup { title } } }';
  return (await gql(`{ project(slug: "${project}") { alertGroups { nodes { ${fields} } } } }`)).project
    .alertGroups.nodes;
}
