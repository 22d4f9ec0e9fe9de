import { expect, test } from 'vitest';
import { recentUptime } from '../../src/status/uptime/recent.ts';
import { project } from '../support/world.ts';
import { affecting } from './shop.ts';
import { nothing, reader, saying, toldWorld } from './told.ts';

const minor = { severity: 'MINOR' };
const anyMail = [expect.any(String)];

test('a minor incident reaches the team at once, and subscribers as one message when its wait ends', async () => {
  const { open, update, resolve, news, pass, mutate, attempt, incident, services } = await toldWorld();

  const { incident: waited } = await open(minor);
  await update(waited, { body: 'It is the cache.', status: 'IDENTIFIED', notify: true });
  const { rows: timers } = await services.pool.query(
    `SELECT run_at FROM graphile_worker.jobs WHERE task_identifier = 'releaseDueIncidents' AND key IS NULL`,
  );
  expect(timers).toEqual([{ run_at: new Date((await incident(waited, 'heldUntil')).heldUntil) }]);
  await pass(4);
  expect(await news()).toEqual({ team: ['incident.opened', 'incident.status_changed'], reader: [] });
  await pass(1);
  expect(await news()).toEqual({ team: [], reader: [saying('It is the cache.')] });
  await resolve(waited);
  expect(await news()).toEqual({ team: ['incident.resolved'], reader: [saying('It is fixed.')] });

  const { incident: hurried } = await open({ severity: 'INFO' });
  await Promise.all([1, 2].map(() => mutate('incidentSendNow', { incident: hurried })));
  await pass(5);
  expect(await news()).toEqual({ team: ['incident.opened'], reader: anyMail });

  const { incident: escalated } = await open(minor);
  const escalation = { incident: escalated, body: 'It spreads.', severity: 'MAJOR', idempotencyKey: 'up' };
  const escalate = () => mutate('incidentUpdate', escalation, 'event { type } events { id type }');
  const first = await escalate();
  expect(first).toMatchObject({
    event: { type: 'incident.opened' },
    events: [{ type: 'incident.updated' }, { type: 'incident.opened' }],
  });
  expect(await escalate()).toEqual(first);
  expect(await news()).toEqual({
    team: ['incident.opened', 'incident.updated'],
    reader: [saying('It spreads.')],
  });
  await pass(5);
  expect(await news()).toEqual(nothing);

  await mutate('projectUpdate', { project, holdMinutes: 0 });
  await open(minor);
  expect(await news()).toEqual({ team: ['incident.opened'], reader: anyMail });
  expect((await attempt('projectUpdate', { project, holdMinutes: -1 })).userErrors).toMatchObject([
    { field: ['holdMinutes'] },
  ]);
});

test('an incident that ends while it is held stays unknown to subscribers and followers, unless an author insists', async () => {
  const { open, update, resolve, news, pass, mutate, attempt, services } = await toldWorld();
  const { incident } = await open(minor);
  await services.db.subscriber.updateMany({ data: { incidents: [incident] } });
  await update(incident, { status: 'RESOLVED', severity: 'CRITICAL' });
  await pass(10);
  await update(incident, { body: 'A follow-up.' });
  await mutate('incidentPublishPostmortem', { incident, body: 'A full disk.' });
  expect(await news()).toEqual({
    team: ['incident.opened', 'incident.resolved', 'incident.updated', 'incident.postmortem'],
    reader: [],
  });
  expect((await attempt('incidentSendNow', { incident })).userErrors).toMatchObject([
    { code: 'NOT_ALLOWED' },
  ]);

  await update(incident, { status: 'INVESTIGATING', ...minor });
  await resolve(incident);
  expect(await news()).toEqual({ team: ['incident.opened', 'incident.resolved'], reader: [] });
  await update(incident, { body: 'You should know.', notify: true });
  expect((await news()).reader).toEqual([saying('You should know.')]);
});

test('subscribers hear of a change or a ticked update, and of no correction', async () => {
  const { open, update, resolve, news, mutate, attempt, incident: read } = await toldWorld();
  const { incident } = await open(affecting({ api: 'PARTIAL_OUTAGE' }));
  await news();

  const cases = [
    [{}, 'incident.updated', 1],
    [{ notify: false }, 'incident.updated', 0],
    [{ notify: false, title: 'Checkout is slow' }, 'incident.updated', 0],
    [{ notify: false, severity: 'MAJOR', ...affecting({ api: 'PARTIAL_OUTAGE' }) }, 'incident.updated', 0],
    [{ notify: false, ...affecting({ api: 'MAJOR_OUTAGE' }) }, 'incident.updated', 1],
    [{ notify: false, severity: 'MINOR' }, 'incident.updated', 1],
    [{ notify: false, status: 'MONITORING' }, 'incident.status_changed', 1],
    [{ notify: true, internal: true }, 'incident.updated', 0],
  ] as const;
  for (const [input, type, mails] of cases) {
    await update(incident, input);
    expect(await news(), JSON.stringify(input)).toEqual({
      team: [type],
      reader: Array(mails).fill(anyMail[0]),
    });
  }

  const [, latestPublic] = (await read(incident, 'updates { id }')).updates;
  await mutate('incidentEditUpdate', { update: latestPublic.id, body: 'Spelt right.' });
  await mutate('incidentEdit', { incident, title: 'Payments are slow' });
  const postmortem = { incident, body: 'A full disk.' };
  expect((await attempt('incidentPublishPostmortem', postmortem)).userErrors).toMatchObject([
    { code: 'NOT_ALLOWED' },
  ]);
  expect(await news()).toEqual(nothing);

  await resolve(incident);
  expect((await news()).reader).toEqual([expect.stringMatching(/Payments are slow.*Spelt right/s)]);
  await mutate('incidentPublishPostmortem', { ...postmortem, notify: false });
  await mutate('incidentPublishPostmortem', { incident, body: 'A very full disk.' });
  expect(await news()).toEqual(nothing);
  expect(await read(incident, 'postmortem')).toEqual({ postmortem: 'A very full disk.' });
  await mutate('incidentPublishPostmortem', { ...postmortem, notify: true });
  expect(await news()).toEqual({ team: ['incident.postmortem'], reader: [saying('A full disk.')] });
});

test('publishing an internal incident opens it for subscribers, pages nobody again, and shows nothing internal', async () => {
  const { open, update, resolve, news, pass, mutate, attempt, services, app } = await toldWorld();
  const details = { summary: 'secret', impact: 'secret', rootCause: 'secret', recommendedAction: 'secret' };
  const internal = {
    internal: true,
    title: 'secret-db-3 is down',
    body: 'secret',
    environment: 'secret',
    source: 'secret',
    ...details,
  };
  const { incident } = await open({ ...internal, ...affecting({ api: 'MAJOR_OUTAGE' }) });
  await update(incident, { body: 'More secrets.' });
  await pass(30);
  expect(await news()).toEqual({ team: ['incident.opened', 'incident.updated'], reader: [] });
  const apiHistory = async () =>
    (await recentUptime(services, await services.db.project.findFirstOrThrow())).get(api.id)!;
  const api = await services.db.component.findFirstOrThrow({ where: { key: 'api' } });
  expect(await apiHistory()).toMatchObject({ status: 'OPERATIONAL', downSeconds: 0 });

  const publication = { incident, title: 'Orders fail', body: 'We are on it.' };
  const { event } = await mutate('incidentPublish', publication, 'event { type }');
  expect(event.type).toBe('incident.opened');
  expect(await news()).toEqual({ team: ['incident.published'], reader: [saying('Orders fail')] });
  expect((await apiHistory()).downSeconds).toBeGreaterThanOrEqual(30 * 60);
  expect((await attempt('incidentPublish', publication)).userErrors).toMatchObject([{ code: 'NOT_ALLOWED' }]);
  await resolve(incident);
  expect(await news()).toEqual({ team: ['incident.resolved'], reader: anyMail });

  const { incident: slight } = await open({ ...internal, ...minor });
  const { incident: over } = await open(internal);
  await resolve(over);
  await news();
  for (const id of [slight, over]) await mutate('incidentPublish', { ...publication, incident: id });
  expect(await news()).toEqual({ team: ['incident.published', 'incident.published'], reader: [] });
  await pass(5);
  expect(await news()).toEqual({ team: [], reader: anyMail });

  const page = (await app.inject('/status/shop')).body;
  const publicViews = JSON.stringify(await services.db.event.findMany({ select: { publicView: true } }));
  for (const shown of [page, publicViews]) {
    expect(shown).toContain('Orders fail');
    expect(shown).not.toContain('secret');
  }
});

test('history is recorded silently, at its own times', async () => {
  const { open, update, resolve, news, pass, mutate, attempt, services, incident: read } = await toldWorld();
  const at = (hour: number) => new Date(Date.UTC(2020, 0, 1, hour));
  const spans = () =>
    services.db.statusSpan.findMany({
      select: { status: true, since: true, until: true },
      orderBy: { id: 'asc' },
    });

  const { incident: past } = await open({
    startedAt: at(1),
    resolvedAt: at(3),
    ...affecting({ api: 'MAJOR_OUTAGE' }),
  });
  expect(await read(past, 'status resolvedAt')).toEqual({
    status: 'RESOLVED',
    resolvedAt: at(3).toISOString(),
  });
  await mutate('incidentPublishPostmortem', { incident: past, body: 'Long ago.' });

  const stepwise = {
    silent: true,
    startedAt: at(2),
    idempotencyKey: 'old',
    ...minor,
    ...affecting({ api: 'PARTIAL_OUTAGE' }),
  };
  const { incident } = await open(stepwise);
  expect((await open(stepwise)).incident).toBe(incident);
  await pass(10);
  await update(incident, { at: at(4), severity: 'MAJOR', ...affecting({ api: 'DEGRADED_PERFORMANCE' }) });
  expect((await attempt('incidentUpdate', { incident, body: 'Early.', at: at(3) })).userErrors).toMatchObject(
    [{ field: ['at'] }],
  );
  await update(incident, { at: at(5), status: 'RESOLVED', notify: true });
  expect(await news()).toEqual(nothing);
  expect(await spans()).toEqual([
    { status: 'MAJOR_OUTAGE', since: at(1), until: at(3) },
    { status: 'PARTIAL_OUTAGE', since: at(2), until: at(4) },
    { status: 'DEGRADED_PERFORMANCE', since: at(4), until: at(5) },
  ]);

  for (const [input, field] of [
    [{ startedAt: '2999-01-01T00:00:00Z' }, 'startedAt'],
    [{ resolvedAt: at(1) }, 'startedAt'],
    [{ startedAt: at(2), resolvedAt: at(1) }, 'resolvedAt'],
    [{ startedAt: at(1), resolvedAt: '2999-01-01T00:00:00Z' }, 'resolvedAt'],
    [{ startedAt: at(1), resolvedAt: at(2), silent: false }, 'silent'],
  ] as const) {
    const { userErrors } = await attempt('incidentOpen', {
      project,
      title: 'Old',
      body: 'Old.',
      ...minor,
      ...input,
    });
    expect(userErrors).toMatchObject([{ field: [field] }]);
  }
  expect(await services.db.incident.count()).toBe(2);

  const { incident: quiet } = await open({ silent: true });
  await update(quiet, { notify: true });
  expect(await news()).toEqual({ team: ['incident.opened'], reader: anyMail });
  await resolve(quiet);
  expect(await news()).toEqual({ team: ['incident.resolved'], reader: anyMail });
});

test('a rehearsal captures mail and webhooks, and neither leaks out of it nor swallows what is real', async () => {
  const { open, resolve, news, pass, mutate, gql } = await toldWorld();
  const rehearse = (rehearsal: boolean) => mutate('projectSetRehearsal', { project, rehearsal });

  const { incident: real } = await open({ ...minor, title: 'Real' });
  await rehearse(true);
  expect(await news()).toEqual({ team: ['incident.opened'], reader: [saying('Real')] });
  await resolve(real);
  expect(await news()).toEqual({ team: ['incident.resolved'], reader: [saying('Real')] });

  const { incident: drill } = await open({ title: 'Drill' });
  await open({ ...minor, title: 'Held drill' });
  await rehearse(false);
  await pass(5);
  expect(await news()).toEqual(nothing);
  const { nodes } = (await gql('{ project(slug: "shop") { mailbox { nodes { address } } } }')).project
    .mailbox;
  expect(nodes.map(({ address }) => address).sort()).toEqual(['Hook', 'Hook', reader, reader]);

  await resolve(drill);
  expect((await news()).reader).toEqual([]);
});
