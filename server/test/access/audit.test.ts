import { expect, test, vi } from 'vitest';
import { applyConfig } from '../../src/config/apply.ts';
import { resetLink } from '../../src/team/password-reset.ts';
import { load } from '../config/files.ts';
import { ADMIN_KEY, mutation, OWNER } from '../support/api.ts';
import { gate, project, testWorld, type TestWorld } from '../support/world.ts';
import { contentsOf } from '../upgrade/contents.ts';
import { enter, invitationToken, PASSWORD } from './team.ts';

const LOG = `query ($first: Int!, $after: String) { project(slug: "shop") { auditLog(first: $first, after: $after) {
  nodes { actorKind actorName action subject details { field value } } pageInfo { endCursor }
} } }`;

test('the log says who changed what, newest first and in pages, and leaves out what changed nothing', async () => {
  const world = await testWorld({ worker: false });
  const hook = await world.webhook();
  const lead = await world.memberOf(project, 'ADMIN', 'Lead');
  const colleague = await world.memberOf(project, 'VIEWER', 'Colleague');
  const script = world.as(await world.keyFor(project, 'ADMIN'));

  await lead.mutate('memberSetRole', { project, member: colleague.id, role: 'RESPONDER' });
  await script.mutate('routeUpdate', { route: hook.route, severities: ['CRITICAL'] });
  await lead.mutate('projectUpdate', { project, name: 'Store', holdMinutes: 0 });
  await lead.mutate('routeDelete', { route: hook.route, dryRun: true });
  await lead.attempt('projectUpdate', { project, holdMinutes: -1 });
  await lead.mutate('projectCreate', { slug: 'blog', name: 'Blog' });
  await world.open();

  const first = (await lead.gql(LOG, { first: 2 })).project.auditLog;
  const second = (await lead.gql(LOG, { first: 1, after: first.pageInfo.endCursor })).project.auditLog;
  expect([...first.nodes, ...second.nodes]).toMatchObject([
    {
      actorKind: 'MEMBER',
      actorName: 'Lead',
      action: 'projectUpdate',
      details: expect.arrayContaining([
        { field: 'name', value: '"Store"' },
        { field: 'holdMinutes', value: '0' },
      ]),
    },
    {
      actorKind: 'SERVICE_ACCOUNT',
      action: 'routeUpdate',
      subject: 'All',
      details: [{ field: 'severities', value: '["CRITICAL"]' }],
    },
    {
      actorName: 'Lead',
      action: 'memberSetRole',
      subject: 'Colleague',
      details: [{ field: 'role', value: '"RESPONDER"' }],
    },
  ]);
});

test('the log holds no secret, and nothing of a subscriber', async () => {
  const world = await testWorld({ worker: false });
  const hook = await world.webhook();
  const smtp = { ...world.smtp.settings, tls: 'NONE', user: 'private', password: 'private' };
  await world.mutate('mailSetupUpdate', {
    project,
    choice: 'OWN',
    settings: { from: 'a@example.com', primary: { smtp } },
  });
  await world.mutate('destinationUpdate', { destination: hook.id, webhook: { url: hook.url('/private') } });
  await world.subscribe({ email: 'private@example.com', name: 'private' });
  const [{ id: subscriber }] = await world.subscribers();
  await world.mutate('subscriberUpdate', { subscriber, name: 'private too' });
  await world.mutate('subscribersImport', { project, csv: 'email\nprivate2@example.com' });
  await world.mutate('subscriberRemove', { subscriber });
  await world.app.inject({
    url: '/lists/shop/subscribers.csv',
    headers: { authorization: `Bearer ${ADMIN_KEY}` },
  });

  const log = JSON.stringify(await world.gql(LOG, { first: 50 }));
  for (const part of [
    'settings.primary.smtp.password',
    'webhook.url',
    'subscriberRemove',
    'subscribersExport',
  ])
    expect(log).toContain(part);
  expect(log).not.toContain('private');
});

const newest = async (world: TestWorld, first: number) =>
  (await world.gql(LOG, { first })).project.auditLog.nodes;

test('a change whose entry cannot be written is undone, and not announced', async () => {
  const world = await testWorld({ worker: false });
  const { pool, live, settings } = world.services;
  const hook = await world.webhook();
  const { event } = await world.open();
  const token = await invitationToken(world, project, 'new@example.com');
  const config = await load('[projects.shop]\nname = "Declared"');
  await pool.query('ALTER TABLE "AuditEntry" ADD CONSTRAINT broken CHECK (false) NOT VALID');
  const before = await contentsOf(settings.databaseUrl!);
  const announce = vi.spyOn(live, 'announce');

  const changes = {
    projectUpdate: { project, name: 'Store' },
    projectCreate: { slug: 'blog', name: 'Blog' },
    destinationDelete: { destination: hook.id },
    serviceAccountCreate: { project, name: 'Script', role: 'ADMIN' },
    subscribersImport: { project, csv: 'email\nreader@example.com' },
    invitationAccept: { token, name: 'New', password: PASSWORD },
    eventCancel: { event },
  };
  for (const [name, input] of Object.entries(changes)) {
    const { errors } = await world.request(mutation(name), { input });
    expect(errors, name).toMatchObject([{ extensions: { code: 'INTERNAL_SERVER_ERROR' } }]);
  }
  await expect(applyConfig(world.services, config)).rejects.toThrow('broken');
  expect(await contentsOf(settings.databaseUrl!)).toEqual(before);
  expect(announce).not.toHaveBeenCalled();

  await pool.query('ALTER TABLE "AuditEntry" DROP CONSTRAINT broken');
  await world.mutate('eventCancel', { event });
  expect(announce).toHaveBeenCalled();
});

test('no transaction stays open while a provider is slow to answer', async () => {
  const world = await testWorld({ worker: false });
  const [asked, answer] = [gate(), gate()];
  const hook = await world.webhook(async () => {
    asked.open();
    await answer.opened;
    return { status: 200 };
  });
  const testing = world.mutate('destinationTest', { destination: hook.id });
  await asked.opened;
  const { rowCount } = await world.services.pool.query(
    `SELECT FROM pg_stat_activity WHERE datname = current_database() AND state = 'idle in transaction'`,
  );
  answer.open();
  await testing;
  expect(rowCount).toBe(0);
  expect(await newest(world, 2)).toMatchObject([{ action: 'destinationTest' }, { action: 'routeCreate' }]);
});

test("the log has password changes, the owner's reset, and who was assigned", async () => {
  const world = await testWorld({ worker: false });
  const owner = await world.ownerCookie();
  const onCall = await world.memberOf(project, 'RESPONDER', 'On Call');
  const { incident } = await world.open();

  await enter(world, 'passwordChange', { password: OWNER.password, newPassword: PASSWORD }, owner);
  const account = await world.services.db.member.findUniqueOrThrow({ where: { email: OWNER.email } });
  const [, token] = resetLink(world.services, account).split('#token=');
  await enter(world, 'passwordReset', { token, password: OWNER.password });
  await world.mutate('incidentAssign', { incident, assignee: onCall.id });
  await world.mutate('incidentAssign', { incident });

  const entries = await newest(world, 4);
  expect(entries).toMatchObject([
    { action: 'incidentAssign', details: [{ field: 'assignee', value: 'null' }] },
    { subject: 'Checkout fails', details: [{ field: 'assignee', value: '"On Call"' }] },
    { action: 'passwordReset', actorName: 'Owner' },
    { action: 'passwordChange', actorName: 'Owner' },
  ]);
  for (const secret of [PASSWORD, OWNER.password, token])
    expect(JSON.stringify(entries)).not.toContain(secret);
});

test('the log has what the configuration file changed, and nothing for a start that changed nothing', async () => {
  const world = await testWorld({ worker: false });
  const apply = async (toml: string) => applyConfig(world.services, await load(`[projects.shop]\n${toml}`));
  await apply('components.cdn = {}\nroutes.night.destinations = []');
  await apply('components.cdn = {}\nroutes.night.destinations = []');
  await apply('components.cdn.name = "Edge"');

  const entries = (await newest(world, 50)).filter(({ actorKind }) => actorKind === 'CONFIGURATION_FILE');
  expect(entries.map(({ action, subject }) => `${action} ${subject}`).reverse()).toEqual([
    'projectDeclare projects.shop',
    'componentDeclare projects.shop.components.cdn',
    'routeDeclare projects.shop.routes.night',
    'componentDeclare projects.shop.components.cdn',
    'routeWithdraw projects.shop.routes.night',
  ]);
});

test('more changes at once than there are connections each get one entry, also when some are refused', async () => {
  const world = await testWorld({ worker: false });
  const { db, pool } = world.services;
  const earlier = await db.auditEntry.count();
  const rounds = Array.from({ length: pool.options.max }, (_, index) => index);
  const outcomes = await Promise.all(
    rounds.flatMap((index) => [
      world.attempt('componentCreate', { project, key: `part-${index % 4}`, name: `Part ${index % 4}` }),
      world.attempt('memberInvite', {
        project,
        email: `m${index}@example.com`,
        role: 'VIEWER',
        byMail: true,
      }),
      world.attempt('subscribersAdd', { project, subscribers: [{ email: `m${index}@example.com` }] }),
      world.attempt('projectUpdate', { project, name: `Shop ${index}` }, 'project { components { key } }'),
    ]),
  );
  const accepted = outcomes.filter(({ userErrors }) => userErrors.length === 0);
  expect(accepted).toHaveLength(3 * rounds.length + 4);
  expect(await db.auditEntry.count()).toBe(earlier + accepted.length);
});
