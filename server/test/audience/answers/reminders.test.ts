import { expect, test } from 'vitest';
import { notePromisesRunOut } from '../../../src/status/incidents/promises.ts';
import { nextReminder } from '../../../src/status/incidents/reminder-times.ts';
import { remindOfUpdates } from '../../../src/status/incidents/reminders.ts';
import { project } from '../../support/world.ts';
import { MINUTE, testTeam } from '../inbox/team.ts';

test.each([
  { promise: null, minutes: 0, times: [] },
  { promise: null, minutes: 30, times: [30, 90, 210] },
  { promise: 240, minutes: 0, times: [230] },
  { promise: 240, minutes: 30, times: [230, 270, 330] },
  { promise: 6, minutes: 0, times: [3] },
])(
  'with a promise at $promise and $minutes minutes, reminders come at $times',
  ({ promise, minutes, times }) => {
    const silence = { since: new Date(0), promise: promise === null ? null : new Date(promise * MINUTE) };
    const found = [];
    for (
      let at = nextReminder(silence, minutes, null);
      at && found.length < 3;
      at = nextReminder(silence, minutes, at)
    )
      found.push(at.getTime() / MINUTE);
    expect(found).toEqual(times);
  },
);

async function remindedTeam() {
  const world = await testTeam();
  const { services } = world;
  async function wait(minutes: number) {
    services.clock.advance(minutes * MINUTE);
    await Promise.all([remindOfUpdates(services), remindOfUpdates(services), notePromisesRunOut(services)]);
    await world.quiet();
  }
  const reminders = () =>
    services.db.event.findMany({ where: { type: 'incident.update_due' }, orderBy: { createdAt: 'asc' } });
  const inMinutes = (minutes: number) =>
    new Date(services.clock.now().getTime() + minutes * MINUTE).toISOString();
  return { ...world, wait, reminders, inMinutes };
}

test('a silent spell reminds the responders, or the assignee, and only a public update ends it', async () => {
  const world = await remindedTeam();
  const { mutate, wait, reminders, services } = world;
  const [lead, backup, viewer] = [
    await world.join('Lead'),
    await world.join('Backup'),
    await world.join('Viewer', {}, 'VIEWER'),
  ];
  const hook = await world.webhook();
  await mutate('projectUpdate', { project, reminderMinutes: 30 });

  const { incident } = await world.open({ startedAt: world.inMinutes(-120) });
  await world.open({ internal: true });
  await world.open({ silent: true });
  await mutate('incidentRetract', { incident: (await world.open()).incident });
  // As an import leaves it.
  const imported = (await world.open()).incident;
  await services.db.incident.update({ where: { id: imported }, data: { toldElsewhere: true } });
  await services.db.incidentUpdate.updateMany({ where: { incidentId: imported }, data: { postedAt: null } });

  await wait(20);
  expect(await reminders()).toEqual([]);
  await world.update(incident, { internal: true });
  await mutate('incidentEdit', { incident, title: 'Payments fail' });
  await wait(10);
  const [first, ...others] = await reminders();
  expect([first.threadId, others]).toEqual([incident, []]);
  expect((await lead.inbox()).at(-1)).toMatchObject({
    kind: 'REMINDER',
    what: 'Update due',
    title: 'Payments fail',
  });
  const mail = (await backup.mails()).at(-1)!;
  expect(mail.text).toContain('no update on this for 30 minutes');
  expect(mail.text).toContain('or to nobody and you are a responder');
  expect(await viewer.mailing(first.id)).toBe('NOT_REMINDED');
  expect(hook.types()).not.toContain('incident.update_due');

  await mutate('incidentAssign', { incident, assignee: lead.id });
  await world.update(incident);
  await wait(29);
  expect(await reminders()).toHaveLength(1);
  await wait(1);
  const second = (await reminders())[1];
  expect([await lead.mailing(second.id), await backup.mailing(second.id)]).toEqual([
    'IMMEDIATE',
    'NOT_REMINDED',
  ]);

  await world.resolve(incident);
  await world.update(imported);
  await mutate('projectSetRehearsal', { project, rehearsal: true });
  await wait(600);
  expect((await reminders()).slice(2)).toMatchObject([{ threadId: imported, rehearsal: true }]);
});

test('a promise is shown while it stands and lies ahead, and its reminder waits for no batch', async () => {
  const world = await remindedTeam();
  const { app, mutate, attempt, wait, inMinutes } = world;
  const lead = await world.join('Lead', { batchMinutes: 60 });
  await world.subscribe('reader@example.com');
  const nextUpdateBy = inMinutes(30);
  const { incident } = await world.open({ nextUpdateBy });
  const promisedOn = async (path: string) =>
    /class="promise">([^<]+) <time datetime="([^"]+)"/
      .exec((await app.inject(`/status/shop${path}`)).body)
      ?.slice(1);
  const promised = async () =>
    (await world.gql(`{ project(slug: "shop") { incident(id: "${incident}") { nextUpdateBy } } }`)).project
      .incident.nextUpdateBy;

  expect(await promisedOn('/')).toEqual(['Next update by', nextUpdateBy]);
  expect(await promisedOn(`/incidents/${incident}.de.html`)).toEqual(['Nächste Meldung bis', nextUpdateBy]);
  const feed = async (name: string) => (await app.inject(`/status/shop/${name}`)).body;
  for (const name of ['feed.atom', 'history.rss'])
    expect(await feed(name)).toContain('Next update by 10 Mar 2037, 09:30 UTC');
  const payload = { query: '{ page(project: "shop") { incidents { nextUpdateBy } } }' };
  const forWidget = await app.inject({ method: 'POST', url: '/public/graphql', payload });
  expect(forWidget.json().data.page.incidents).toEqual([{ nextUpdateBy }]);
  for (const address of ['reader@example.com', lead.email])
    expect((await world.mailsTo(address))[0].text).toContain('Next update by: 10 Mar 2037, 09:30 UTC');

  for (const wrong of [
    { nextUpdateBy: inMinutes(-1) },
    { nextUpdateBy: inMinutes(50_000) },
    { nextUpdateBy, internal: true },
    { nextUpdateBy, status: 'RESOLVED' },
  ]) {
    const { userErrors } = await attempt('incidentUpdate', { incident, body: 'Soon.', ...wrong });
    expect(userErrors).toMatchObject([{ field: expect.arrayContaining(['nextUpdateBy']) }]);
  }

  await world.update(incident, { internal: true });
  expect(await promised()).toBe(nextUpdateBy);
  const mistake = await mutate(
    'incidentUpdate',
    { incident, body: 'Wrong incident.' },
    'incident { updates { id } }',
  );
  expect([await promised(), await promisedOn('/')]).toEqual([null, undefined]);
  await mutate('incidentRetractUpdate', { update: mistake.incident.updates[0].id });
  expect(await promisedOn('/')).toEqual(['Next update by', nextUpdateBy]);

  await world.update(incident, { status: 'IDENTIFIED', nextUpdateBy });
  await wait(20);
  expect((await lead.mails()).at(-1)!.text).toContain('The next update is promised within 10 minutes.');
  expect(await promisedOn(`/incidents/${incident}`)).toBeDefined();
  await wait(10);
  await expect.poll(() => promisedOn(`/incidents/${incident}`)).toBeUndefined();
  expect([await promised(), await promisedOn('/')]).toEqual([nextUpdateBy, undefined]);
  expect(await feed('feed.atom')).not.toContain('Next update by');
  expect(await world.reminders()).toHaveLength(1);
  await world.resolve(incident);
  expect(await promised()).toBeNull();
});
