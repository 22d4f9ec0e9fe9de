import { expect, test } from 'vitest';
import { ADMIN_KEY } from '../support/api.ts';
import { project, testWorld } from '../support/world.ts';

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
