import { expect, test } from 'vitest';
import { sendDueDigests } from '../../src/audience/digests/send.ts';
import { readPageStates } from '../../src/status/page-status.ts';
import { DAY, MINUTE } from '../audience/inbox/team.ts';
import { addPager } from '../audience/routes/support.ts';
import { addMonitor } from '../monitoring/monitors/support.ts';
import { addresses, gate, project } from '../support/world.ts';
import { apiDown, retractionWorld } from './world.ts';

const wrong = { title: 'Drill', body: 'TEST please ignore', severity: 'CRITICAL', ...apiDown };

test('exactly those who were told get the retraction, also one whose message is in flight', async () => {
  const world = await retractionWorld({ env: { BELFRY_SMTP_CONNECTIONS: '1' } });
  const readers = addresses(6);
  await world.subscribe(...readers);
  const [hook, pager, member] = [await world.webhook(), await addPager(world), await world.join('Lead')];
  const { open, opened } = gate();
  world.smtp.script.data = ({ to }) => (to === readers[1] ? opened : undefined);
  const { incident, event } = await world.open(wrong);
  await expect.poll(() => world.smtp.mailsTo(readers[1])).toHaveLength(1);
  await Promise.all([hook.waitFor(1), pager.waitFor(1)]);
  const late = await world.webhook();
  await world.subscribe('late@example.com');

  const retraction = await world.retract(incident, { body: 'It was a drill.' });
  await expect.poll(() => hook.types()).toEqual(['incident.opened', 'incident.retracted']);
  // The worker lets go of what it had claimed behind the mail in flight, once its consent has grown old.
  await new Promise((resolve) => setTimeout(resolve, 600));
  open();
  await world.quiet();

  const told = ['Critical', 'Incident withdrawn'];
  expect(await Promise.all(readers.map(world.kindsTo))).toEqual([told, told, [], [], [], []]);
  expect(await world.kindsTo('late@example.com')).toEqual([]);
  expect(pager.actions()).toBe('trigger resolve');
  expect(late.requests).toEqual([]);
  const [, mail] = await world.mailsTo(readers[0]);
  expect(mail.text).toContain('It was a drill.');
  expect(mail.text + mail.html + hook.accepted[1].body).not.toContain('TEST');
  expect(hook.accepted[1].json.data.incident.status).toBe('resolved');
  expect((await world.why(event, readers[5])).summary).toContain('retracted');
  expect((await world.why(retraction.event, 'late@example.com')).outcome).toBe('LEFT_OUT');

  const { me } = await member.gql('{ me { unreadCount notifications { nodes { what retracted } } } }');
  expect(me.notifications.nodes).toEqual([
    { what: 'Incident withdrawn', retracted: false },
    { what: 'Opened', retracted: true },
  ]);
  expect(me.unreadCount).toBe(1);
});

test('a message in flight that is refused is followed by no retraction', async () => {
  const world = await retractionWorld();
  const { open, opened } = gate();
  const hook = await world.webhook(() => opened.then(() => 503));
  const { incident } = await world.open(wrong);
  await hook.waitFor(1);
  const { event } = await world.retract(incident);
  await expect.poll(async () => (await world.progress(event)).total).toBe(1);
  open();
  await expect.poll(async () => (await world.skipWaits(), (await world.progress(event)).skipped)).toBe(1);
  expect(hook.requests).toHaveLength(1);
});

test('what was not planned, was held, or waits for a digest never goes', async () => {
  const world = await retractionWorld({ worker: false });
  await world.subscribe('now@example.com');
  await world.subscribeToDigest('daily@example.com');
  const hook = await world.webhook();
  await world.join('Lead');
  await world.retract((await world.open(wrong)).incident);
  await world.retract((await world.open({ severity: 'MINOR' })).incident);
  await world.addWorker();
  await world.pass(DAY);
  expect([world.smtp.mails, hook.requests]).toEqual([[], []]);
  expect(await world.services.db.incident.count({ where: { heldUntil: { not: null } } })).toBe(0);
});

test('a digest that has gone is followed by the retraction, and one that has not leaves the incident out', async () => {
  const world = await retractionWorld({ worker: false });
  const worker = await world.addWorker();
  const lead = await world.join('Lead', { status: 'DIGEST', digestHour: 8 });
  await world.subscribeToDigest('daily@example.com');
  const readers = [lead.email, 'daily@example.com'];
  const sent = await world.open({ title: 'Sent' });
  await world.pass(DAY);
  await world.retract(sent.incident);
  const [queued] = [await world.open({ title: 'Queued' }), await world.open({ title: 'Real' })];
  await world.quiet();

  await worker.stop();
  world.services.clock.advance(DAY);
  await sendDueDigests(world.services);
  await world.retract(queued.incident);
  await world.addWorker();

  for (const address of readers) {
    const mails = await world.mailsTo(address);
    expect(mails.map(({ subject }) => subject)).toEqual([
      expect.stringContaining('Daily digest'),
      '[Incident withdrawn] Shop: Sent',
      expect.stringContaining('Daily digest (1 update)'),
    ]);
    expect(mails[2].text).toContain('Real');
    expect(mails[2].text).not.toContain('Queued');
  }
});

test('without notify only pagers hear, and an admin can put it back', async () => {
  const world = await retractionWorld();
  await world.subscribe('reader@example.com');
  const [hook, pager] = [await world.webhook(), await addPager(world)];
  const { incident } = await world.open(wrong);
  await world.quiet();
  const { db } = world.services;
  const { id: projectId } = await db.project.findFirstOrThrow();
  const standing = async () => [
    await world.statusOf('api'),
    (await readPageStates(db, projectId)).seenBy([]),
    (await world.read('incidents(open: true) { nodes { id } }')).incidents.nodes.length,
  ];

  const preview = await world.gql(
    'query ($incident: ID!) { audiencePreview(input: { incidentRetract: { incident: $incident } }) { events { reach { count } } } }',
    { incident },
  );
  expect(preview.audiencePreview.events[0].reach).toEqual([{ count: 1 }, { count: 1 }, { count: 1 }]);

  await world.retract(incident, { notify: false });
  expect(await standing()).toEqual(['OPERATIONAL', 'none', 0]);
  expect((await world.retract(incident)).event).toBeUndefined();
  expect((await world.attempt('incidentUpdate', { incident, body: 'More.' })).userErrors).toMatchObject([
    { code: 'NOT_ALLOWED' },
  ]);
  expect(await world.kindsTo('reader@example.com')).toEqual(['Critical']);
  expect([hook.types(), pager.actions()]).toEqual([['incident.opened'], 'trigger resolve']);

  await world.mutate('incidentRestore', { incident });
  expect(await standing()).toEqual(['MAJOR_OUTAGE', 'critical', 1]);
  await world.update(incident);
  await world.quiet();
  expect(pager.actions()).toBe('trigger resolve trigger');
  const audited = await db.auditEntry.findMany({ where: { action: { startsWith: 'incidentRe' } } });
  expect(new Set(audited.map(({ action }) => action))).toEqual(
    new Set(['incidentRetract', 'incidentRestore']),
  );
});

test('a monitor writes no more on its retracted incident, and opens another if the failure lasts', async () => {
  const world = await retractionWorld({ worker: false });
  const monitor = await addMonitor(world, { cooldownMinutes: 30 });
  const incidents = () =>
    world.services.db.incident.findMany({ include: { updates: true }, orderBy: { number: 'asc' } });
  await monitor.report('FAILING', 'FAILING', 'FAILING');
  await world.retract((await incidents())[0].id);

  await monitor.report('FAILING');
  expect(await incidents()).toHaveLength(1);
  world.services.clock.advance(6 * MINUTE);
  await monitor.report('FAILING', 'PASSING', 'PASSING', 'PASSING');
  expect(await incidents()).toMatchObject([
    { resolvedAt: null, updates: [{}] },
    { status: 'RESOLVED', retractedAt: null },
  ]);
});

test('a responder pauses and cancels what they can send, but no invitation', async () => {
  const world = await retractionWorld({ worker: false });
  const responder = await world.join('Sam');
  const { event } = await world.open();
  for (const action of ['eventPause', 'eventResume', 'eventCancel'])
    await responder.mutate(action, { event });

  await world.mutate('memberInvite', { project, email: 'new@example.com', role: 'VIEWER' });
  const invitation = await world.services.db.event.findFirstOrThrow({ where: { type: 'member.invitation' } });
  await expect(responder.mutate('eventCancel', { event: invitation.id })).rejects.toThrow(/admin/i);
});
