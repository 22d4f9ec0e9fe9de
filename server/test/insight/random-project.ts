import fc from 'fast-check';
import { liftSuppression, suppress } from '../../src/ledger/suppress.ts';
import { planCrowd, planTeam } from '../../src/sending/plan.ts';
import { addresses, project, type TestWorld, testWorld } from '../support/world.ts';

const components = ['api', 'web', 'db'];
const severities = ['CRITICAL', 'MAJOR', 'MINOR', 'INFO'] as const;
const topics = ['OPENED', 'UPDATES', 'RESOLVED', 'MAINTENANCE'] as const;
const types = ['incident.opened', 'incident.updated', 'incident.resolved', 'maintenance.scheduled'];

export async function addMember({ services: { db } }: TestWorld, email: string) {
  const memberships = { create: { role: 'RESPONDER', project: { connect: { slug: project } } } } as const;
  return db.member.create({ data: { email, name: 'Member', passwordHash: '', memberships } });
}

/** Does the worker's planning, and sends nothing. */
export async function planAll({ services }: TestWorld) {
  for (let event; (event = await services.db.event.findFirst({ where: { plannedAt: null } }));)
    await (event.teamPlanned ? planCrowd : planTeam)(services, event);
}

/** A project without a worker whose audiences overlap, with seeded changes to them and to its status. */
export async function randomProject(seed: number) {
  const world = await testWorld({ worker: false });
  const { services, mutate } = world;
  const { db } = services;
  const draws = fc.sample(fc.noBias(fc.nat(9999)), { seed, numRuns: 5000 });
  const pick = <Item>(items: readonly Item[]) => items[draws.pop()! % items.length];
  const chance = (percent: number) => draws.pop()! % 100 < percent;
  const some = <Item>(items: readonly Item[], percent = 40) => items.filter(() => chance(percent));

  const emails = addresses(12);
  await world.subscribe(...emails.slice(0, 10), { phone: '+12025550101' }, { phone: '+12025550102' });
  const ids = (await db.subscriber.findMany({ orderBy: { id: 'asc' } })).map(({ id }) => id);
  for (const email of [emails[0], emails[1], emails[10]]) await addMember(world, email);
  const destinations: string[] = [];
  for (const settings of [
    { name: 'Hook', webhook: { url: (await world.receiver()).url('/hook') } },
    { name: 'Ops', emailList: { addresses: [emails[1], emails[2], emails[11]] } },
    { name: 'Leads', emailList: { addresses: [emails[2], emails[3]] } },
  ]) {
    const { destination } = await mutate('destinationCreate', { project, ...settings }, 'destination { id }');
    destinations.push(destination.id);
  }
  const componentIds = (await db.component.findMany({ orderBy: { key: 'asc' } })).map(({ id }) => id);

  const changeChoices = (id = pick(ids)) =>
    db.subscriber.updateMany({
      where: { id, state: { not: 'UNSUBSCRIBED' } },
      data: {
        state: chance(88) ? 'ACTIVE' : 'UNCONFIRMED',
        follows: some(componentIds, 30),
        minSeverity: chance(50) ? 'INFO' : pick(severities),
        topics: some(topics, 80),
        digestHour: chance(40) ? 8 : null,
      },
    });
  const upheavals = [
    changeChoices,
    changeChoices,
    changeChoices,
    () => suppress(services, db, { id: pick(ids) }, 'GONE'),
    () => liftSuppression(services, {}, ['GONE']),
    () => mutate('destinationUpdate', { destination: pick(destinations.slice(1)), enabled: chance(70) }),
    () =>
      mutate('messageSwitchUpdate', {
        project,
        eventType: pick(types),
        medium: pick(['MAIL', 'SMS']),
        on: chance(60),
      }),
    () =>
      mutate('componentSetNotifications', {
        project,
        component: pick(components),
        mail: chance(60),
        sms: chance(60),
        webhook: chance(70),
        extraAddress: pick(emails.slice(2, 6)),
      }),
    addRoute,
  ];
  function addRoute() {
    const conditions = {
      severities: some(severities),
      components: some(components, 25),
      eventTypes: some(types, 25),
    };
    const name = `Route ${draws.length}`;
    return mutate('routeCreate', { project, name, destinations: [pick(destinations)], ...conditions });
  }
  for (const id of ids) await changeChoices(id);
  for (let count = 0; count < 3; count++) await addRoute();
  await mutate('routeCreate', { project, name: 'API', components: ['api'], destinations: [destinations[0]] });
  for (const component of components.slice(1))
    await mutate('componentSetNotifications', { project, component, sms: false, mail: false });

  /** A mutation's name and input. */
  async function nextStep(): Promise<[string, object]> {
    const affected = some(components).map((component) => ({ component, status: 'PARTIAL_OUTAGE' }));
    const open = await db.incident.findMany({ where: { resolvedAt: null }, orderBy: { number: 'asc' } });
    const body = 'Words.';
    if (chance(15)) {
      const window = { startsAt: '2099-01-01T10:00', endsAt: '2099-01-01T11:00' };
      return [
        'maintenanceSchedule',
        { project, title: 'Work', body, components: some(components), ...window },
      ];
    }
    if (open.length === 0 || chance(25)) {
      const opening = { project, title: 'Down', body, severity: pick(severities), components: affected };
      return ['incidentOpen', { ...opening, internal: chance(15) }];
    }
    const { id: incident, internal } = pick(open);
    if (internal && chance(50)) return ['incidentPublish', { incident, title: 'Slow', body }];
    const changes = [{}, { notify: false }, { severity: pick(severities) }, { components: affected }];
    return [
      'incidentUpdate',
      { incident, body, ...pick([...changes, { status: 'RESOLVED' }, { status: 'RESOLVED' }]) },
    ];
  }

  let rounds = 0;
  async function upheave(times: number) {
    for (let count = 0; count < times; count++) await pick(upheavals)();
    const mailAudience = ++rounds % 5 === 2 ? pick(['NONE', 'USERS'] as const) : 'USERS_PUBLIC';
    await db.project.updateMany({ data: { mailAudience } });
  }

  return { ...world, ids, emails, destinations, nextStep, upheave };
}
