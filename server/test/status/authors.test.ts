import { expect, test } from 'vitest';
import { advanceMaintenance } from '../../src/status/maintenance/timers.ts';
import { alertSource } from '../monitoring/alerts/support.ts';
import { addMonitor } from '../monitoring/monitors/support.ts';
import { project, testWorld } from '../support/world.ts';
import { affecting, opening } from './shop.ts';

const by = 'madeBy { kind name }';

test('every change names its author, also once that is deleted, and never in public', async () => {
  const world = await testWorld({ worker: false });
  const { services, mutate } = world;
  const read = async (fields: string) =>
    (await world.gql(`{ project(slug: "${project}") { ${fields} } }`)).project;
  const account = { project, name: 'Zdeploys', role: 'RESPONDER' };
  const { token, serviceAccount } = await mutate(
    'serviceAccountCreate',
    account,
    'token serviceAccount { id }',
  );
  const key = world.as(token);
  const member = await world.memberOf(project, 'RESPONDER', 'Zlead');

  const opened = await key.mutate(
    'incidentOpen',
    opening(affecting({ api: 'MAJOR_OUTAGE' })),
    'incident { id }',
  );
  const incident = opened.incident.id;
  await member.mutate('incidentUpdate', { incident, body: 'Found it.' });
  await key.mutate('incidentAcknowledge', { incident });
  await key.mutate('incidentComment', { incident, body: 'A note.' });
  await key.mutate('componentSetStatus', { project, component: 'web', status: 'PARTIAL_OUTAGE' });
  // The incident hides this one, so no event tells of it.
  await key.mutate('componentSetStatus', { project, component: 'api', status: 'PARTIAL_OUTAGE' });

  const monitor = await addMonitor(world, { name: 'Zprobe', publish: true });
  await monitor.report('FAILING', 'PASSING');
  const source = await alertSource(world, { name: 'Zalerts', kind: 'UPTIME_KUMA', publish: true });
  const time = new Date().toISOString().slice(0, 23).replace('T', ' ');
  await source.post({
    heartbeat: { monitorID: 1, status: 0, time, msg: 'Down' },
    monitor: { id: 1, name: 'Site' },
    msg: 'Down',
  });

  const [startsAt, endsAt] = [1, 60].map((minutes) => new Date(Date.now() + minutes * 60_000));
  const works = { project, title: 'Upgrade', body: 'Soon.', startsAt, endsAt };
  const { maintenance } = await key.mutate('maintenanceSchedule', works, 'maintenance { id }');
  services.clock.advance(120_000);
  await advanceMaintenance(services);

  await mutate('serviceAccountDelete', { serviceAccount: serviceAccount.id });
  await mutate('monitorDelete', monitor.named);
  await mutate('alertSourceDelete', { alertSource: source.id });
  await services.db.member.delete({ where: { id: member.id } });

  const byKey = { madeBy: { kind: 'SERVICE_ACCOUNT', name: 'Zdeploys' } };
  const byMonitor = { madeBy: { kind: 'MONITOR', name: 'Zprobe' } };
  const { incidents, events, auditLog, ...rest } = await read(`
    incidents { nodes { ${by} acknowledgedBy updates { author ${by} } comments { ${by} } } }
    maintenance(id: "${maintenance.id}") { updates { ${by} } }
    events { nodes { type ${by} } }
    auditLog { nodes { action subject actorName } }`);
  expect(incidents.nodes).toMatchObject([
    { madeBy: { kind: 'ALERT_SOURCE', name: 'Zalerts' } },
    { ...byMonitor, updates: [byMonitor, byMonitor] },
    {
      ...byKey,
      acknowledgedBy: 'Zdeploys',
      updates: [{ author: 'Zlead' }, { author: 'Zdeploys' }],
      comments: [byKey],
    },
  ]);
  expect(rest.maintenance.updates).toEqual([{ madeBy: { kind: 'SYSTEM', name: 'Belfry' } }, byKey]);
  expect(events.nodes).toContainEqual({ type: 'component.changed', ...byKey });
  expect(events.nodes.filter(({ madeBy }) => !madeBy)).toEqual([]);
  expect(auditLog.nodes.filter(({ action }) => action === 'componentSetStatus')).toEqual([
    { action: 'componentSetStatus', subject: 'API', actorName: 'Zdeploys' },
  ]);

  const page = (await world.app.inject({ url: `/status/${project}` })).body;
  expect(page).toContain('Found it.');
  const views = (await services.db.event.findMany()).map(({ publicView }) => publicView);
  expect(page + JSON.stringify(views)).not.toMatch(/Zdeploys|Zlead|Zalerts|madeBy|actorKind/);
});
