import { expect, test } from 'vitest';
import { pruneNotifications } from '../../../src/audience/inbox/inbox.ts';
import { mentionedIn } from '../../../src/status/incidents/mentions.ts';
import { project } from '../../support/world.ts';
import { DAY, testTeam } from './team.ts';

const kindsOf = async (member) => (await member.inbox()).map(({ kind }) => kind);
const unbatched = { batchMinutes: 0 };

test('each member is notified once, under the strongest kind, and never of their own change', async () => {
  const world = await testTeam();
  const [lead, oncall, viewer] = [
    await world.join('Lead'),
    await world.join('On call'),
    await world.join('Viewer', {}, 'VIEWER'),
  ];
  await world.subscribe('reader@example.com');
  const hook = await world.webhook();
  const opening = { project, title: 'Checkout fails', body: 'Looking.', severity: 'MAJOR' };
  const { id: incident } = (await lead.mutate('incidentOpen', opening, 'incident { id }')).incident;

  for (const step of [
    () => lead.act('incidentAssign', { incident, assignee: oncall.id }),
    () => lead.act('incidentAssign', { incident, assignee: oncall.id }),
    () => lead.comment(incident, '@On call and @viewer, the secret is out. @Lead'),
    () => oncall.comment(incident, 'On it.'),
    () => oncall.act('incidentAcknowledge', { incident }),
    () => oncall.watch(incident, false),
    () => viewer.watch(incident),
    () => world.resolve(incident),
  ]) {
    await world.quiet();
    await step();
  }

  expect(await kindsOf(lead)).toEqual(['COMMENT', 'WATCHED', 'WATCHED']);
  expect(await kindsOf(oncall)).toEqual(['STATUS', 'ASSIGNED', 'MENTIONED', 'STATUS']);
  expect(await kindsOf(viewer)).toEqual(['STATUS', 'MENTIONED', 'WATCHED']);
  expect((await lead.inbox())[0]).toMatchObject({
    what: 'Comment',
    actor: 'On call',
    number: 1,
    title: 'Checkout fails',
    excerpt: 'On it.',
    path: `/shop/incidents/${incident}`,
  });
  const fields = 'assignee { name } watchers { name } comments { author { name } }';
  expect(
    (await viewer.gql(`{ project(slug: "shop") { incident(id: "${incident}") { ${fields} } } }`)).project
      .incident,
  ).toEqual({
    assignee: { name: 'On call' },
    watchers: [{ name: 'Lead' }, { name: 'Viewer' }],
    comments: [{ author: { name: 'Lead' } }, { author: { name: 'On call' } }],
  });
  expect(
    JSON.stringify([await world.mailsTo('reader@example.com'), hook.accepted.map(({ json }) => json)]),
  ).not.toContain('the secret is out');

  const refusal = async (by, name, input) =>
    (await by.attempt(name, { incident, ...input })).userErrors[0].code;
  expect(await refusal(lead, 'incidentAssign', { assignee: viewer.id })).toBe('NOT_ALLOWED');
  expect(await refusal(lead, 'incidentAssign', { assignee: 'nobody' })).toBe('NOT_FOUND');
  expect(await refusal(lead, 'incidentComment', { body: ' ' })).toBe('REQUIRED');
  expect(await refusal(viewer, 'incidentComment', { body: 'Hello' })).toBe('NOT_FOUND');
  const prying = await viewer.request(
    `{ project(slug: "shop") { incident(id: "${incident}") { assignee { unreadCount } } } }`,
  );
  expect(prying.errors[0].extensions.code).toBe('FORBIDDEN');
});

test('the unread count is live, and an inbox shows only projects that its member can still see', async () => {
  const world = await testTeam();
  const [lead, other] = [await world.join('Lead'), await world.join('Other')];
  const counts = (await world.socket(lead.headers)).iterate({
    query: 'subscription { unreadNotifications }',
  });
  const next = async () => (await counts.next()).value.data.unreadNotifications;
  expect(await next()).toBe(0);
  const { incident } = await world.open();
  expect(await next()).toBe(1);
  await world.open();
  expect(await next()).toBe(2);

  await other.mutate('notificationsMarkRead', { notifications: (await lead.inbox()).map(({ id }) => id) });
  await lead.mutate('notificationsMarkRead', { incident });
  expect(await next()).toBe(1);
  await lead.mutate('notificationsMarkRead', {});
  expect(await next()).toBe(0);
  await counts.return!();

  await world.mutate('memberRemove', { project, member: other.id });
  expect(await other.inbox()).toEqual([]);
  await pruneNotifications(world.services);
  expect(await lead.inbox()).toHaveLength(2);
  world.services.clock.advance(91 * DAY);
  await pruneNotifications(world.services);
  expect(await lead.inbox()).toEqual([]);
});

test("status mail obeys the project's mode, switches and mutes, and whoever heard the start hears the end", async () => {
  const world = await testTeam();
  const { db } = world.services;
  const [lead, writer] = [await world.join('Lead', unbatched), await world.join('Writer')];
  await world.subscribe('reader@example.com');
  const onApi = { components: [{ component: 'api', status: 'MAJOR_OUTAGE' }] };

  await db.project.updateMany({ data: { mailAudience: 'NONE' } });
  const closed = await world.open();
  expect(await lead.mailing(closed.event)).toBe('MAIL_CLOSED');
  expect(await lead.mailing(await writer.comment(closed.incident, 'Nothing for you.'))).toBe('NOT_CONCERNED');
  const mention = await writer.comment(closed.incident, '@Lead');
  expect([await lead.mailing(mention), await writer.mailing(mention)]).toEqual(['IMMEDIATE', 'OWN_CHANGE']);

  await db.project.updateMany({ data: { mailAudience: 'USERS' } });
  const heard = await world.open({ title: 'Heard', ...onApi });
  await world.quiet();
  const { id: componentId, projectId } = await db.component.findFirstOrThrow({ where: { key: 'api' } });
  await db.componentNotifications.create({ data: { componentId, enabled: true, muted: ['mail'] } });
  expect(await lead.mailing((await world.update(heard.incident)).event)).toBe('MUTED');
  expect(await lead.mailing((await world.resolve(heard.incident)).event)).toBe('IMMEDIATE');
  const unheard = await world.open(onApi);
  expect(await lead.mailing((await world.resolve(unheard.incident)).event)).toBe('MUTED');

  await db.messageSwitches.create({ data: { projectId, eventType: 'incident.opened', off: ['mail'] } });
  expect(await lead.mailing((await world.open()).event)).toBe('SWITCHED_OFF');
  await world.mutate('componentSetStatus', { project, component: 'db', status: 'MAJOR_OUTAGE' });

  expect((await lead.mails()).map(({ subject }) => subject)).toEqual([
    'Shop #1: Checkout fails',
    'Shop #2: Heard',
    'Shop #2: Heard',
    expect.stringContaining('DB'),
  ]);
  expect(await world.mailsTo('reader@example.com')).toEqual([]);
});

test('delivery trouble is mailed to admins alone', async () => {
  const world = await testTeam();
  const quietly = { status: 'OFF' };
  const [admin, responder] = [
    await world.join('Admin', quietly, 'ADMIN'),
    await world.join('Responder', quietly),
  ];
  await world.webhook(() => ({ status: 410 }));
  await world.open();

  await expect.poll(() => world.smtp.mailsTo(admin.email)).toHaveLength(1);
  const { subject, text } = await world.smtp.mails[0].parse();
  expect(subject).toBe('Delivery trouble at Shop: Hook');
  expect(text).toContain('because you are an admin of Shop');
  expect(await kindsOf(admin)).toEqual(['STATUS', 'TROUBLE']);
  expect(await kindsOf(responder)).toEqual(['STATUS']);
});

test.each([
  ['Ask @Support.', ['support']],
  ['@support lead, look', ['lead']],
  ['(@lead@example.com) and **@SUPPORT**', ['lead', 'support']],
  ['@Équipe de nuit?', ['night']],
  ['@supporters @support.eu mail@support https://example.com/@support', []],
  ['`@support`\n\n```\n@lead\n```', []],
])('%j mentions %j', (body, expected) => {
  const members = Object.entries({ support: 'Support', lead: 'Support lead', night: 'Équipe de nuit' });
  expect(
    mentionedIn(
      body,
      members.map(([id, name]) => ({ id, name, email: `${id}@example.com` })),
    ),
  ).toEqual(expected);
});
