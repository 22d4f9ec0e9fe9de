import { expect, test } from 'vitest';
import { fireWaitingRoutes } from '../../../src/audience/routes/waits.ts';
import { planTeam } from '../../../src/sending/plan.ts';
import { project, testWorld, type TestWorld } from '../../support/world.ts';
import { addPager, onDefaultRoute, routesOf } from './support.ts';

const waitSeconds = 600;

async function quiet({ services: { db } }: TestWorld) {
  await expect.poll(() => db.event.count({ where: { plannedAt: null } })).toBe(0);
  await expect.poll(() => db.delivery.count({ where: { state: 'PENDING' } })).toBe(0);
}

/** Runs the job twice at once, as two workers may. */
async function after(world: TestWorld, minutes: number) {
  await quiet(world);
  world.services.clock.advance(minutes * 60_000);
  await Promise.all([fireWaitingRoutes(world.services), fireWaitingRoutes(world.services)]);
  await quiet(world);
}

const waitsOn = async (world: TestWorld, id: string) =>
  (
    await world.gql(
      `{ project(slug: "${project}") { incident(id: "${id}") { waitingRoutes { dueAt route { name } } } } }`,
    )
  ).project.incident.waitingRoutes;

const reasonFor = async (world: TestWorld, event: string, id: string) =>
  (
    await world.gql(`{ event(id: "${event}") { destinationsLeftOut { destinationId why } } }`)
  ).event.destinationsLeftOut.find(({ destinationId }) => destinationId === id)?.why;

test('a route that waits tells once of the incident as it stands, and then of its end', async () => {
  const world = await testWorld();
  const first = await onDefaultRoute(world);
  const late = await world.webhook(undefined, { waitSeconds });
  await world.mutate('routeUpdate', { route: late.route, destinations: [late.id, first.id] });
  const pager = await addPager(world, { waitSeconds: 2 * waitSeconds });

  const { incident, event } = await world.open();
  await world.update(incident, { body: 'It is the database.' });
  await world.mutate('componentSetStatus', { project, component: 'web', status: 'MAJOR_OUTAGE' });
  await after(world, 9);
  expect([first.types(), late.types()]).toEqual([['incident.opened'], []]);
  expect(await reasonFor(world, event, late.id)).toMatch(/still unacknowledged after 10 minutes/);
  expect((await waitsOn(world, incident)).map(({ route }) => route.name)).toEqual(['All', 'Paging']);

  world.services.clock.advance(2 * 60_000);
  expect(await world.metric('waiting_routes_late_seconds')).toBeGreaterThanOrEqual(60);
  await after(world, 0);
  expect(await world.metric('waiting_routes_late_seconds')).toBe(0);
  expect([first.types(), late.types(), pager.actions()]).toEqual([
    ['incident.opened'],
    ['incident.opened'],
    '',
  ]);
  expect(late.accepted[0]!.json.data.incident.update.body).toBe('It is the database.');

  await after(world, 10);
  await world.mutate('incidentAcknowledge', { incident });
  await quiet(world);
  await world.mutate('routeDelete', { route: late.route });
  await world.resolve(incident);
  await after(world, 60);
  expect(late.types()).toEqual(['incident.opened', 'incident.acknowledged', 'incident.resolved']);
  expect(pager.actions()).toBe('trigger acknowledge resolve');
});

test('it stays silent for what is answered in time, and starts afresh when an incident comes back or comes to match', async () => {
  const world = await testWorld();
  const late = await world.webhook(undefined, { waitSeconds, severities: ['MAJOR'] });
  const open = async (title: string, more = {}) => (await world.open({ title, ...more })).incident;
  const told = () => late.accepted.map(({ json }) => `${json.type} ${json.data.incident.title}`).sort();

  const [taken, fixed, retracted, lowered] = [
    await open('Taken'),
    await open('Fixed'),
    await open('Wrong'),
    await open('Lowered'),
  ];
  const rising = await open('Rising', { severity: 'MINOR' });
  await after(world, 5);
  await world.mutate('incidentAcknowledge', { incident: taken });
  await world.mutate('incidentAcknowledge', { incident: fixed });
  await world.resolve(fixed);
  await world.mutate('incidentRetract', { incident: retracted });
  await world.update(lowered, { severity: 'MINOR' });
  await world.update(rising, { severity: 'MAJOR' });
  await world.update(fixed, { status: 'INVESTIGATING' });
  await after(world, 6);
  await world.update(taken);
  await world.resolve(taken);
  await after(world, 0);
  expect(told()).toEqual([]);
  expect(await waitsOn(world, lowered)).toEqual([]);

  await after(world, 4);
  expect(told()).toEqual(['incident.opened Fixed', 'incident.opened Rising']);
  await world.mutate('incidentRetract', { incident: rising });
  await quiet(world);
  expect(told()).toContain('incident.retracted Rising');
});

test('an edit applies to a running wait, a rehearsed wait is captured, and the default route steps in for a pager that is off', async () => {
  const world = await testWorld();
  const fallback = await onDefaultRoute(world);
  await world.webhook();
  const late = await world.webhook(undefined, { waitSeconds });

  await world.mutate('projectSetRehearsal', { project, rehearsal: true });
  await world.open({ title: 'Rehearsed' });
  await world.mutate('projectSetRehearsal', { project, rehearsal: false });
  await after(world, 10);
  expect(late.types()).toEqual([]);
  const { db } = world.services;
  expect(await db.capturedMessage.count({ where: { address: 'Hook 3' } })).toBe(1);

  // The worker's own job does this one.
  await world.open();
  await after(world, 2);
  await world.mutate('routeUpdate', { route: late.route, waitSeconds: 60 });
  await expect.poll(late.types).toEqual(['incident.opened']);
  expect(fallback.types()).toEqual([]);

  await world.mutate('destinationUpdate', { destination: late.id, enabled: false });
  await world.open();
  await after(world, 1);
  expect(fallback.types()).toEqual(['incident.opened']);
});

test('a wait outlasts a connection that is lost as it fires, and the next worker to start sends it once', async () => {
  const world = await testWorld({ worker: false });
  const { services } = world;
  const late = await world.webhook(undefined, { waitSeconds: 1 });
  await planTeam(services, { threadId: (await world.open()).incident });
  services.clock.advance(1000);

  await services.pool.query(`
    CREATE FUNCTION hang_up() RETURNS trigger LANGUAGE plpgsql AS
      'BEGIN PERFORM pg_terminate_backend(pg_backend_pid()); RETURN NEW; END';
    CREATE TRIGGER hang_up BEFORE UPDATE ON "RouteWait" FOR EACH ROW EXECUTE FUNCTION hang_up()`);
  await expect(fireWaitingRoutes(services)).rejects.toThrow();
  await services.pool.query('DROP FUNCTION hang_up CASCADE');

  await world.addWorker();
  await expect.poll(late.types).toEqual(['incident.opened']);
  expect(await services.db.event.count({ where: { type: 'incident.unanswered' } })).toBe(1);
});

test('the tester, the preview, the warnings and the form know that a route waits', async () => {
  const world = await testWorld({ worker: false });
  const late = await world.webhook();
  const { stops } = await world.mutate(
    'routeUpdate',
    { route: late.route, waitSeconds },
    'stops { eventTypes when }',
  );
  expect(stops).toEqual([
    { eventTypes: expect.arrayContaining(['component.changed']), when: null },
    { eventTypes: expect.arrayContaining(['incident.opened']), when: 'until a wait has run out' },
  ]);

  const { project: found } = await world.gql(`{ project(slug: "${project}") { destinations { idle }
    routeTest(event: { type: "incident.opened", severity: CRITICAL }) { destinations { told waitSeconds } } } }`);
  expect(found).toEqual({
    destinations: [{ idle: null }],
    routeTest: { destinations: [{ told: false, waitSeconds }] },
  });
  const { audiencePreview } = await world.gql(`{
    audiencePreview(input: { incidentOpen: { project: "${project}", title: "T", body: "B", severity: MINOR } }) {
      events { destinations { told waitSeconds } } } }`);
  expect(audiencePreview.events[0]).toEqual(found.routeTest);
  expect(await world.warnings()).toContainEqual({
    code: 'CRITICAL_UNROUTED',
    message: expect.stringContaining('A route that waits'),
  });

  const refusal = async (input: object) =>
    (
      await world.gql(
        `mutation ($input: RouteUpdateInput!) { routeUpdate(input: $input) { userErrors { field } } }`,
        { input },
      )
    ).routeUpdate.userErrors.map(({ field }) => field.at(-1));
  expect(await refusal({ route: (await routesOf(world)).at(-1).id, waitSeconds })).toEqual(['waitSeconds']);
  expect(await refusal({ route: late.route, waitSeconds: 0 })).toEqual(['waitSeconds']);
  expect(await refusal({ route: late.route, eventTypes: ['incident.resolved'] })).toEqual(['eventTypes']);
});
