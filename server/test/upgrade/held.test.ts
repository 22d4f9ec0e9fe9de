import { expect, onTestFinished, test } from 'vitest';
import { sendDueDigests } from '../../src/audience/digests/send.ts';
import { fireWaitingRoutes } from '../../src/audience/routes/waits.ts';
import { backUp } from '../../src/cli/backup/dump.ts';
import { noteRestore } from '../../src/cli/backup/finish.ts';
import { restore } from '../../src/cli/backup/restore.ts';
import { prepareDatabase } from '../../src/cli/prepare-database.ts';
import { startWorker } from '../../src/cli/worker.ts';
import { expireWaiting } from '../../src/ledger/lanes.ts';
import { requeueDoubted } from '../../src/ledger/requeue.ts';
import { planCrowd, planTeam } from '../../src/sending/plan.ts';
import { tellSettledComponents } from '../../src/status/component-publishing.ts';
import { releaseDueIncidents } from '../../src/status/incidents/release.ts';
import { remindOfUpdates } from '../../src/status/incidents/reminders.ts';
import { advanceMaintenance } from '../../src/status/maintenance/timers.ts';
import { publishDueReports } from '../../src/status/reports/schedule.ts';
import { works } from '../status/maintenance/works.ts';
import { testApi } from '../support/api.ts';
import { queryAt } from '../support/cluster.ts';
import { project, testWorld, type TestWorld } from '../support/world.ts';
import { emptyMachine, releasedDatabase } from './machine.ts';

const DAY = 24 * 3_600_000;

/** A world without a worker, so that everything waits. */
async function stalledWorld() {
  const world = await testWorld({ worker: false });
  await world.subscribe('reader@example.com');
  async function plan(threadId: string) {
    await planTeam(world.services, { threadId });
    await planCrowd(world.services, { threadId });
  }
  return { ...world, plan };
}

/** Backs the world up, restores it elsewhere, and starts a worker there, which mails through the same server. */
async function restored(world: TestWorld) {
  const { file, url, settings } = await emptyMachine();
  await backUp(world.services.settings, world.services.pool, file);
  await restore(settings, file);
  const api = await testApi({
    DATABASE_URL: url,
    BELFRY_SMTP_URL: world.smtp.url,
    BELFRY_MAIL_FROM: 'a@example.com',
  });
  const worker = await startWorker(api.services);
  onTestFinished(() => worker.stop());

  const BUSY = `SELECT FROM "Event" WHERE "plannedAt" IS NULL
    UNION ALL SELECT FROM "Delivery" WHERE state = 'PENDING' AND "dueAt" <= now()
    UNION ALL SELECT FROM graphile_worker.jobs WHERE task_identifier = 'applySending' AND run_at <= now()`;
  return {
    ...api,
    /** The subjects of all mail, once nothing is due. */
    async subjects() {
      await expect.poll(async () => (await api.services.pool.query(BUSY)).rowCount).toBe(0);
      return Promise.all(world.smtp.mails.map(async (mail) => (await mail.parse()).subject));
    },
    held: async () =>
      (await api.gql('{ project(slug: "shop") { heldMessages { eventCount messageCount } } }')).project
        .heldMessages,
  };
}

const about = (...words: string[]) => words.map((word) => expect.stringContaining(word));

test('what was waiting is held until it is released, while a new incident goes out', async () => {
  const world = await stalledWorld();
  await world.plan((await world.open({ title: 'Planned' })).incident);
  const unplanned = await world.open({ title: 'Unplanned' });
  const paused = await world.open({ title: 'Paused' });
  await world.mutate('eventPause', { event: paused.event });

  const after = await restored(world);
  await after.mutate('incidentOpen', { project, title: 'New', body: 'Looking.', severity: 'MAJOR' });
  expect(await after.subjects()).toEqual(about('New'));
  expect(await after.held()).toEqual({ eventCount: 3, messageCount: 3 });
  expect((await after.attempt('eventPause', { event: unplanned.event })).userErrors).toHaveLength(1);

  await after.mutate('eventResume', { event: unplanned.event });
  expect(await after.subjects()).toEqual(about('New', 'Unplanned'));
  await after.mutate('heldMessagesRelease', { project });
  expect(await after.subjects()).toEqual(about('New', 'Unplanned', 'Planned'));
  expect(await after.held()).toBeNull();
  expect(await after.services.db.event.findMany({ where: { sending: 'PAUSED' } })).toMatchObject([
    { id: paused.event },
  ]);
  const log = await after.gql('{ project(slug: "shop") { auditLog { nodes { action } } } }');
  expect(log.project.auditLog.nodes.slice(0, 3).map(({ action }) => action)).toEqual([
    'heldMessagesRelease',
    'eventResume',
    'backupRestore',
  ]);
});

test('a held "down" does not go with the message that follows it, even to a webhook or from a pause', async () => {
  const world = await stalledWorld();
  const hook = await world.webhook();
  const [running, paused] = [await world.open(), await world.open()];
  await world.plan(running.incident);
  await world.mutate('eventPause', { event: paused.event });

  const after = await restored(world);
  await after.subjects();
  for (const { incident } of [running, paused])
    await after.mutate('incidentUpdate', { incident, body: 'Fixed.', status: 'RESOLVED' });
  await after.subjects();
  const texts = await Promise.all(world.smtp.mails.map(async (mail) => (await mail.parse()).text));
  expect(texts).toEqual(about('Fixed.', 'Fixed.'));
  expect(hook.types()).toEqual(['incident.resolved', 'incident.resolved']);
  expect(await after.held()).toBeNull();
});

test('cancelling sends nothing: no digest, no message that a held one replaced, and none whose timer had run out', async () => {
  const world = await stalledWorld();
  const { db } = world.services;
  const { incident } = await world.open();
  await world.plan(incident);
  await world.update(incident);
  await world.plan(incident);
  await db.delivery.updateMany({ where: { sequence: 1 }, data: { state: 'SKIPPED', cause: 'SUPERSEDED' } });
  await db.subscriber.updateMany({ data: { digestHour: 8 } });
  await world.plan((await world.open({ title: 'For the digest' })).incident);
  expect(await db.delivery.count({ where: { state: 'DEFERRED' } })).toBe(1);
  await world.mutate('projectUpdate', { project, holdMinutes: 5 });
  const waiting = await world.open({ title: 'Not yet told', severity: 'MINOR' });
  await db.incident.update({
    where: { id: waiting.incident, heldUntil: { not: null } },
    data: { heldUntil: new Date(0) },
  });

  const after = await restored(world);
  await releaseDueIncidents(after.services);
  async function subjectsADayLater() {
    await after.subjects();
    after.services.clock.advance(DAY);
    await sendDueDigests(after.services);
    return after.subjects();
  }
  expect(await subjectsADayLater()).toEqual([]);
  expect(await after.held()).toEqual({ eventCount: 3, messageCount: 3 });
  await after.mutate('heldMessagesCancel', { project });
  expect(await subjectsADayLater()).toEqual([]);
  expect(await after.held()).toBeNull();
});

test('what is held outlasts an outage of its provider, and then has its whole retry schedule', async () => {
  const world = await stalledWorld();
  await world.plan((await world.open({ title: 'Old' })).incident);
  const longAgo = new Date(Date.now() - 3 * DAY);
  await world.services.db.delivery.updateMany({ data: { queuedAt: longAgo } });
  const after = await restored(world);
  const { db } = after.services;
  await after.subjects();

  const { laneId } = await db.delivery.findFirstOrThrow();
  await db.lane.update({ where: { id: laneId }, data: { pausedAt: longAgo, pauseCause: 'Down.' } });
  await expireWaiting(after.services, laneId, DAY);
  expect(await after.held()).toEqual({ eventCount: 1, messageCount: 1 });

  await db.lane.update({ where: { id: laneId }, data: { pausedAt: null, pauseCause: null } });
  await after.mutate('heldMessagesRelease', { project });
  expect(await after.subjects()).toEqual(about('Old'));
  expect(Date.now() - (await db.delivery.findFirstOrThrow()).queuedAt.getTime()).toBeLessThan(DAY);
});

test('maintenance, a flapping component, a report, a wait and a reminder that fell due before the restore are held', async () => {
  const world = await stalledWorld();
  const { db, clock } = world.services;
  const { schedule } = works(world);
  clock.set('2020-03-20T12:00Z');
  await schedule({ startsAt: '2020-03-21T01:00', endsAt: '2020-03-21T04:00' });
  await world.mutate('reportScheduleSet', { project, cadence: 'MONTHLY' });
  await db.component.updateMany({
    where: { key: 'web' },
    data: { status: 'MAJOR_OUTAGE', tellAt: clock.now() },
  });
  await world.webhook(undefined, { waitSeconds: 600 });
  await world.mutate('projectUpdate', { project, reminderMinutes: 30 });
  await world.plan((await world.open()).incident);
  const before = await db.event.findMany();

  const { file, url, settings } = await emptyMachine();
  await backUp(world.services.settings, world.services.pool, file);
  await restore(settings, file);
  const { services } = await testApi({ DATABASE_URL: url });
  for (const time of ['2020-03-21T01:00Z', '2020-04-02T12:00Z']) {
    services.clock.set(time);
    for (const timer of [advanceMaintenance, tellSettledComponents, publishDueReports]) await timer(services);
  }
  for (const timer of [fireWaitingRoutes, remindOfUpdates, remindOfUpdates]) await timer(services);
  const since = await services.db.event.findMany({ where: { id: { notIn: before.map(({ id }) => id) } } });
  expect(since.map(({ type, sending }) => `${type} ${sending}`).sort()).toEqual([
    'component.changed HELD',
    'incident.unanswered HELD',
    'incident.update_due HELD',
    'maintenance.completed HELD',
    'maintenance.started HELD',
    expect.stringMatching(/^report\..* HELD$/),
  ]);
});

test('a failure from before the restore is not queued again when its lane recovers', async () => {
  const world = await stalledWorld();
  await world.plan((await world.open({ title: 'Refused' })).incident);
  await world.services.db.delivery.updateMany({ data: { state: 'FAILED', doubtedAt: new Date() } });
  const after = await restored(world);
  await after.mutate('incidentOpen', { project, title: 'New', body: 'Looking.', severity: 'MAJOR' });
  await after.subjects();
  await requeueDoubted(after.services);
  expect(await after.subjects()).toEqual(about('New'));
});

test('a backup of a restored database, with its held events, can be restored in turn', async () => {
  const world = await stalledWorld();
  await world.open();
  const once = await restored(world);
  await once.subjects();
  const twice = await restored({ ...world, services: once.services });
  expect(await twice.subjects()).toEqual([]);
  expect(await twice.held()).toEqual({ eventCount: 1, messageCount: 1 });
});

const statesOfWaiting = (url: string) =>
  queryAt(
    url,
    `SELECT DISTINCT sending FROM "Event"
     WHERE "plannedAt" IS NULL OR id IN (SELECT "eventId" FROM "Delivery" WHERE state IN ('PENDING', 'DEFERRED'))`,
  );

test('what waited in a backup of version 0.1 is held too', async () => {
  const released = await releasedDatabase();
  const { file, url, settings } = await emptyMachine();
  await backUp(released.settings, released.pool, file);
  await restore(settings, file);
  expect(await statesOfWaiting(url)).toEqual([{ sending: 'HELD' }]);
});

test('a restore that was interrupted before its migrations is finished by the next start', async () => {
  const { url, pool, db, settings, log } = await releasedDatabase();
  const client = await pool.connect();
  await noteRestore(client, '2030-01-01T00:00:00.000Z');
  client.release();
  await Promise.all([1, 2].map(() => prepareDatabase(settings, url, log)));
  expect(await statesOfWaiting(url)).toEqual([{ sending: 'HELD' }]);
  expect(await db.auditEntry.count({ where: { action: 'backupRestore' } })).toBe(await db.project.count());
});
