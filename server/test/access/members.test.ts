import { expect, test } from 'vitest';
import { activeMembers } from '../../src/access/team.ts';
import { testShop } from '../status/shop.ts';
import { project } from '../support/world.ts';
import { codesOf, enter, join, PASSWORD, rolesOf } from './team.ts';

test('the last admin cannot be removed, demoted or deactivated, even by calls at the same time', async () => {
  const shop = await testShop();
  const ways = [
    (member: string) => shop.attempt('memberRemove', { project, member }),
    (member: string) => shop.attempt('memberSetRole', { project, member, role: 'RESPONDER' }),
    (member: string) => shop.attempt('memberDeactivate', { member }),
  ];
  const admins = [];
  for (let index = 0; index < 9; index++)
    admins.push(await shop.memberOf(project, 'ADMIN', `Admin ${index}`));

  const results = (await Promise.all(admins.map(({ id }, index) => ways[index % 3](id)))).map(codesOf);
  expect(results.flat()).toEqual(['NOT_ALLOWED']);
  const last = admins[results.findIndex((codes) => codes.length > 0)];
  for (const way of ways) expect(codesOf(await way(last.id))).toEqual(['NOT_ALLOWED']);
  expect(await rolesOf(last)).toEqual({ shop: 'ADMIN' });

  const owner = shop.as(await shop.ownerCookie());
  expect(codesOf(await ways[0](last.id))).toEqual([]);
  const { me } = await owner.gql('{ me { id } }');
  for (const way of ways) expect(codesOf(await way(me.id))).toEqual(['NOT_ALLOWED']);
  expect(await rolesOf(owner)).toEqual({ shop: 'ADMIN' });
});

test("deactivating takes an admin of all the member's projects, and keeps their roles for later", async () => {
  const shop = await testShop();
  const { project: blog } = await shop.mutate(
    'projectCreate',
    { slug: 'blog', name: 'Blog' },
    'project { id }',
  );
  const credentials = { email: 'both@example.com', password: PASSWORD };
  await join(shop, 'blog', credentials.email);
  const both = await join(shop, project, credentials.email, 'RESPONDER');
  const lead = await shop.memberOf(project, 'ADMIN', 'Lead');
  const input = { member: both.id };
  const offered = async () =>
    (await lead.gql('{ project(slug: "shop") { members { canDeactivate } } }')).project.members.map(
      ({ canDeactivate }) => canDeactivate,
    );

  expect(await offered()).toEqual([false, false]);
  expect(codesOf(await lead.attempt('memberDeactivate', input))).toEqual(['NOT_ALLOWED']);
  await shop.memberOf('blog', 'ADMIN', 'Lead');
  expect(await offered()).toEqual([false, true]);
  await lead.mutate('memberDeactivate', input);
  expect((await enter(shop, 'signIn', credentials)).codes).toEqual(['NOT_ALLOWED']);
  expect(await activeMembers(shop.services.db, blog.id)).toMatchObject([{ name: 'Lead', role: 'ADMIN' }]);

  await lead.mutate('memberReactivate', input);
  expect(await rolesOf(both)).toBeNull();
  expect(await rolesOf(await enter(shop, 'signIn', credentials))).toEqual({
    blog: 'VIEWER',
    shop: 'RESPONDER',
  });
});

test('an admin who creates a project is its admin, and the owner is an admin of all', async () => {
  const shop = await testShop();
  const owner = shop.as(await shop.ownerCookie());
  const lead = await shop.memberOf(project, 'ADMIN');
  const created = await lead.mutate('projectCreate', { slug: 'blog', name: 'Blog' }, 'project { role }');
  expect(created.project.role).toBe('ADMIN');
  await owner.mutate('memberRemove', { project, member: lead.id });
  expect([await rolesOf(lead), await rolesOf(owner)]).toEqual([
    { blog: 'ADMIN' },
    { blog: 'ADMIN', shop: 'ADMIN' },
  ]);
});

test('whoever can no longer work on an open incident stops being its assignee', async () => {
  const shop = await testShop();
  const lead = await shop.memberOf(project, 'ADMIN', 'Lead');
  async function assigneeAfter(name: string, change: (member: string, incident: string) => Promise<unknown>) {
    const { id } = await shop.memberOf(project, 'RESPONDER', name);
    const opening = { project, title: name, body: 'Looking.', severity: 'MINOR' };
    const { incident } = await shop.mutate('incidentOpen', opening, 'incident { id }');
    await shop.mutate('incidentAssign', { incident: incident.id, assignee: id });
    await change(id, incident.id);
    return (await shop.services.db.incident.findUniqueOrThrow({ where: { id: incident.id } }).assignee())
      ?.name;
  }
  const remove = (member: string) => lead.mutate('memberRemove', { project, member });
  const setRole = (role: string) => (member: string) =>
    lead.mutate('memberSetRole', { project, member, role });

  expect(await assigneeAfter('Removed', remove)).toBeUndefined();
  expect(await assigneeAfter('Demoted', setRole('VIEWER'))).toBeUndefined();
  expect(
    await assigneeAfter('Gone', (member) => lead.mutate('memberDeactivate', { member })),
  ).toBeUndefined();
  expect(await assigneeAfter('Promoted', setRole('ADMIN'))).toBe('Promoted');
  const resolveAndRemove = async (member: string, incident: string) => {
    await shop.mutate('incidentUpdate', { incident, body: 'Fixed.', status: 'RESOLVED' });
    await remove(member);
  };
  expect(await assigneeAfter('Done', resolveAndRemove)).toBe('Done');
});
