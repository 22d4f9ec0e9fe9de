import { expect, test } from 'vitest';
import { openInvitation } from '../../src/team/invitations.ts';
import { codesOf, enter, invitationToken, join, PASSWORD, rolesOf, tokenMailed } from '../access/team.ts';
import { testShop } from '../status/shop.ts';
import { project, testWorld } from '../support/world.ts';

const email = 'new@example.com';
const account = { name: 'Newcomer', password: PASSWORD };

test('a mailed invitation makes one account, however often it is accepted at once', async () => {
  const world = await testWorld();
  const lead = await world.memberOf(project, 'ADMIN', 'Team lead');
  await lead.mutate('memberInvite', { project, email: 'New@Example.com', role: 'RESPONDER' });
  const token = await tokenMailed(world.smtp);
  expect(world.smtp.mails[0].to).toBe(email);
  expect((await world.smtp.mails[0].parse()).text).toContain('Team lead');
  expect(
    await world.as(null).gql(`{ invitation(token: "${token}") { projectName role hasAccount } }`),
  ).toEqual({
    invitation: { projectName: 'Shop', role: 'RESPONDER', hasAccount: false },
  });

  expect((await enter(world, 'invitationAccept', { token, password: 'short' })).codes).toEqual([
    'REQUIRED',
    'INVALID',
  ]);
  const tries = await Promise.all(
    [1, 2, 3].map(() => enter(world, 'invitationAccept', { token, ...account })),
  );
  const winners = tries.filter(({ codes }) => codes.length === 0);
  expect(await Promise.all(winners.map(rolesOf))).toEqual([{ shop: 'RESPONDER' }]);
  expect(codesOf(await lead.attempt('memberInvite', { project, email, role: 'ADMIN' }))).toEqual(['TAKEN']);
});

test("a link dies when it is replaced, withdrawn or a week old, and with its inviter's role", async () => {
  const shop = await testShop();
  const lead = await shop.memberOf(project, 'ADMIN', 'Lead');
  await shop.ownerCookie();
  const works = async (token: string) =>
    (await shop.gql(`{ invitation(token: "${token}") { id } }`)).invitation;

  const [replaced, withdrawn] = [
    await invitationToken(shop, project, email),
    await invitationToken(shop, project, email),
  ];
  await shop.mutate('invitationRevoke', { invitation: (await works(withdrawn)).id });
  const backDoor = await invitationToken(lead, project, 'back.door@example.com', 'ADMIN');
  await shop.mutate('memberSetRole', { project, member: lead.id, role: 'VIEWER' });
  for (const token of [replaced, withdrawn, backDoor, 'nonsense']) expect(await works(token)).toBeNull();

  const token = await invitationToken(shop, project, email);
  shop.services.clock.advance(7 * 86_400_000 - 60_000);
  expect(await works(token)).not.toBeNull();
  shop.services.clock.advance(60_000);
  expect((await enter(shop, 'invitationAccept', { token, ...account })).codes).toEqual(['INVALID']);
});

test('a link alone does not open an existing account', async () => {
  const shop = await testShop();
  const member = await join(shop, project, email, 'ADMIN');
  for (const slug of ['blog', 'docs']) await shop.mutate('projectCreate', { slug, name: slug });
  const inviter = await shop.memberOf('blog', 'ADMIN');
  const token = await invitationToken(inviter, 'blog', email);

  const taken = await enter(
    shop,
    'invitationAccept',
    { token, name: 'Other', password: 'another password' },
    inviter.headers,
  );
  expect([taken.codes, await rolesOf(taken)]).toEqual([['INVALID'], null]);
  expect((await enter(shop, 'invitationAccept', { token }, member.headers)).codes).toEqual([]);
  await join(shop, 'docs', email, 'RESPONDER');
  expect(await rolesOf(member)).toEqual({ shop: 'ADMIN', blog: 'VIEWER', docs: 'RESPONDER' });
});

test("an account made under someone else's address inherits nothing, and its real holder takes it over", async () => {
  const world = await testWorld();
  await world.mutate('projectCreate', { slug: 'blog', name: 'Blog' });
  const planted = await join(world, project, email);
  await world.mutate('memberInvite', { project: 'blog', email, role: 'ADMIN' });
  const invitation = await tokenMailed(world.smtp);
  expect(await rolesOf(planted)).toEqual({ shop: 'VIEWER' });
  expect(
    codesOf(await world.attempt('memberSetRole', { project: 'blog', member: planted.id, role: 'ADMIN' })),
  ).toEqual(['NOT_FOUND']);

  await world.as(null).mutate('passwordResetRequest', { email });
  const holder = await enter(world, 'passwordReset', {
    token: await tokenMailed(world.smtp, 1),
    password: 'a password of my own',
  });
  await enter(world, 'invitationAccept', { token: invitation }, holder.headers);
  expect(await rolesOf(holder)).toEqual({ shop: 'VIEWER', blog: 'ADMIN' });
  expect(await rolesOf(planted)).toBeNull();
  expect((await enter(world, 'signIn', { email, password: PASSWORD })).codes).toEqual(['INVALID']);
});

test('an invitation ends with the key that made it, and an expired one is marked', async () => {
  const world = await testWorld({ worker: false });
  const account = { project, name: 'Script', role: 'ADMIN' };
  const first = await world.mutate(
    'serviceAccountCreate',
    account,
    'token apiKey { id } serviceAccount { id }',
  );
  const second = await world.mutate('apiKeyCreate', { serviceAccount: first.serviceAccount.id }, 'token');
  const tokens = [
    await invitationToken(world.as(first.token), project, 'first@example.com', 'ADMIN'),
    await invitationToken(world.as(second.token), project, 'second@example.com', 'ADMIN'),
    await invitationToken(world, project, 'admin-key@example.com', 'ADMIN'),
  ];
  const working = () =>
    Promise.all(tokens.map(async (token) => (await openInvitation(world.services, token)) !== null));
  const listed = async () =>
    (await world.as(second.token).gql('{ project(slug: "shop") { invitations { email expired } } }')).project
      .invitations;

  await world.mutate('apiKeyRevoke', { apiKey: first.apiKey.id });
  expect(await working()).toEqual([false, true, true]);
  world.services.settings.adminKey = 'another-admin-key-that-only-tests-use';
  expect(await working()).toEqual([false, true, false]);
  expect(await listed()).toEqual([{ email: 'second@example.com', expired: false }]);
  world.services.clock.advance(7 * 24 * 3_600_000);
  expect(await listed()).toEqual([{ email: 'second@example.com', expired: true }]);
});
