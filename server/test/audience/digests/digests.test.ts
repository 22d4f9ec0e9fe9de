import { expect, test } from 'vitest';
import { latestDigestTime } from '../../../src/audience/digests/schedule.ts';
import { addresses, project } from '../../support/world.ts';
import { DAY, MINUTE, testTeam } from '../inbox/team.ts';

test.each([
  ['Europe/Berlin', 8, '2026-03-28', ['2026-03-28T07:00', '2026-03-29T06:00']],
  ['Europe/Berlin', 2, '2026-03-28', ['2026-03-28T01:00', '2026-03-29T01:00']],
  ['Europe/Berlin', 2, '2026-10-24', ['2026-10-24T00:00', '2026-10-25T00:00']],
  ['America/Havana', 0, '2026-10-31', ['2026-10-31T04:00', '2026-11-01T04:00']],
  ['America/Santiago', 0, '2026-09-05', ['2026-09-05T04:00', '2026-09-06T04:00']],
  ['Asia/Kathmandu', 8, '2026-07-01', ['2026-07-01T02:15', '2026-07-02T02:15']],
])('in %s, hour %i falls due once on %s and once on the next day', (timeZone, hour, day, expected) => {
  const start = Date.parse(day);
  const moments = Array.from({ length: 47 * 4 }, (_, step) => new Date(start + step * 15 * MINUTE));
  const times = moments
    .map((now) => latestDigestTime({ hour, timeZone }, now))
    .filter((time) => +time >= start);
  expect([...new Set(times.map((time) => time.toISOString().slice(0, 16)))]).toEqual(expected);
});

test('a digest goes once at the local hour, only when something waits, and once after downtime', async () => {
  const world = await testTeam();
  await world.addWorker();
  const lead = await world.join('Lead', { status: 'DIGEST', digestHour: 2, timeZone: 'Europe/Berlin' });
  const countAt = async (time) => (await world.pass(time), (await lead.mails()).length);

  await world.pass('2037-10-24T12:00Z');
  const { incident } = await world.open();
  expect(await countAt('2037-10-24T23:55Z')).toBe(0);
  expect(await countAt('2037-10-25T00:00Z')).toBe(1);
  // The clocks go back, so it is 02:00 again in an hour. This update is also planned late.
  const { event } = await world.update(incident);
  await world.services.db.event.update({ where: { id: event }, data: { createdAt: '2037-10-24T23:59:00Z' } });
  expect(await countAt('2037-10-25T01:00Z')).toBe(1);
  expect(await countAt('2037-10-29T12:00Z')).toBe(2);
  expect(await countAt('2037-10-30T12:00Z')).toBe(2);
});

test('a digest holds 25 incidents of 8 updates, the most recently active first, as they now stand', async () => {
  const world = await testTeam();
  const lead = await world.join('Lead', { status: 'DIGEST' });
  const { incident } = await world.open({ title: 'Busy' });
  for (let number = 2; number <= 27; number++) await world.open({ title: 'Calm' });
  for (let step = 1; step <= 9; step++) await world.update(incident, { body: `Step ${step}` });
  await lead.act('incidentUpdate', { incident, body: 'My own fix.', status: 'RESOLVED' });
  await world.pass(DAY);

  const [{ subject, text }, ...more] = await lead.mails();
  expect(more).toEqual([]);
  expect(subject).toContain('Shop: Daily digest');
  expect(text.match(/#\d+/g)).toEqual(['#1', ...Array.from({ length: 24 }, (_, index) => `#${27 - index}`)]);
  expect(text.match(/(?<=Step )\d/g)?.join('')).toBe('23456789');
  expect(text).toMatch(/#1 Busy[^#]*Resolved[^#]*Earlier updates: 2/);
  expect(text).toMatch(/More incidents: 2.*\/admin\/shop\/notifications/);
  expect(text).not.toContain('My own fix');
});

test("a digest keeps its reader's mention and assignment, however much came after them", async () => {
  const world = await testTeam();
  const lead = await world.join('Lead', {
    status: 'DIGEST',
    watched: 'DIGEST',
    mentioned: 'DIGEST',
    assigned: 'DIGEST',
  });
  const writer = await world.join('Writer', { paused: true });
  const { incident } = await world.open({ title: 'Busy' });
  await writer.comment(incident, '@Lead, please look.');
  await writer.act('incidentAssign', { incident, assignee: lead.id });
  for (let step = 1; step <= 9; step++) await world.update(incident, { body: `Step ${step}` });
  for (let number = 2; number <= 27; number++) await world.open({ title: 'Calm' });
  await world.pass(DAY);

  const [{ text }] = await lead.mails();
  expect(text).toMatch(/#1 Busy[^#]*Earlier updates: 2[^#]*You were mentioned[^#]*please look[^#]*Assigned/);
  expect(text.match(/(?<=Step )\d/g)?.join('')).toBe('23456789');
  expect(text).toContain('More incidents: 1');
});

test("subscribers' digests hold only what is public and still wanted, and critical incidents pass them", async () => {
  const world = await testTeam();
  const { db } = world.services;
  const [usual, patient, leaver, picky, hasty] = addresses(5);
  const change = (address, data) => db.subscriber.updateMany({ where: { recipient: { address } }, data });
  await world.subscribe(usual, patient, leaver, picky, hasty);
  await db.subscriber.updateMany({ data: { digestHour: 8 } });
  await change(patient, { criticalAtOnce: false, language: 'de' });

  const { incident } = await world.open({ summary: 'Secret summary' });
  await world.update(incident, { body: 'Secret note', internal: true });
  await world.mutate('incidentComment', { incident, body: 'Secret comment' });
  await world.mutate('componentSetStatus', { project, component: 'db', status: 'PARTIAL_OUTAGE' });
  await world.open({ title: 'All is down', severity: 'CRITICAL' });
  expect(await world.mailsTo(usual)).toHaveLength(1);
  expect(await world.mailsTo(patient)).toHaveLength(0);

  await world.app.inject({ method: 'POST', url: (await world.mailsTo(leaver))[0].unsubscribe });
  await change(picky, { topics: ['COMPONENTS'] });
  await change(hasty, { digestHour: null });
  await world.pass(5 * MINUTE);
  expect([(await world.mailsTo(hasty)).length, (await world.mailsTo(usual)).length]).toEqual([2, 1]);
  await world.pass(DAY);

  const [, digest] = await world.mailsTo(usual);
  expect(digest.text).toMatch(/DB[^]*Partial outage[^]*#1 Checkout fails[^]*We are looking/);
  expect(digest.text + digest.html).not.toMatch(/Secret|All is down|\/admin/);
  expect((await world.mailsTo(patient))[0].text).toMatch(/All is down[^]*Teilausfall/);
  expect((await world.mailsTo(picky))[1].text).not.toContain('Checkout fails');
  expect(await world.mailsTo(leaver)).toHaveLength(1);
  expect(JSON.stringify([await db.event.findMany(), await db.rendering.findMany()])).not.toContain('reader');
});

test('with two workers, each of several pages of subscribers gets one digest, and a rehearsal reaches none', async () => {
  const world = await testTeam();
  const { db } = world.services;
  await world.addWorker();
  await world.subscribe(...addresses(260));
  await db.subscriber.updateMany({ data: { digestHour: 8 } });
  const { event } = await world.open();
  await db.project.updateMany({ data: { rehearsal: true } });
  await world.open({ title: 'Only a drill' });
  await db.project.updateMany({ data: { rehearsal: false } });
  await world.pass(DAY);

  expect(world.smtp.mails.map(({ to }) => to).sort()).toEqual(addresses(260).sort());
  expect((await world.smtp.mails[0].parse()).text).not.toContain('drill');
  expect(await db.capturedMessage.count()).toBe(260);
  expect(await world.progress(event)).toMatchObject({ total: 260, skipped: 260 });
});
