import { expect, onTestFinished, test } from 'vitest';
import { resetLink } from '../../src/team/password-reset.ts';
import { codesOf, enter, invitationToken, join, PASSWORD, rolesOf, tokenMailed } from '../access/team.ts';
import { testShop } from '../status/shop.ts';
import { OWNER } from '../support/api.ts';
import { startSmtpServer } from '../support/smtp-server.ts';
import { project, testWorld, type TestWorld } from '../support/world.ts';

const email = 'member@example.com';
const password = 'a brand new password';

async function ownProvider(world: TestWorld) {
  const server = await startSmtpServer();
  onTestFinished(() => server.stop());
  const settings = { from: 'shop@example.com', primary: { smtp: { ...server.settings, tls: 'NONE' } } };
  await world.mutate('mailSetupUpdate', { project, choice: 'OWN', settings });
  return server;
}

const resetsQueued = (world: Pick<TestWorld, 'services'>) =>
  world.services.db.event.count({ where: { type: 'member.password_reset' } });

test("a reset link passes by the project's admins, works once and for an hour, and ends other sessions", async () => {
  const world = await testWorld();
  const own = await ownProvider(world);
  await world.mutate('projectSetRehearsal', { project, rehearsal: true });
  const elsewhere = await join(world, project, email);

  await world.as(null).mutate('passwordResetRequest', { email });
  const stale = await tokenMailed(world.smtp);
  world.services.clock.advance(3_600_000);
  expect((await enter(world, 'passwordReset', { token: stale, password })).codes).toEqual(['INVALID']);

  await world.as(null).mutate('passwordResetRequest', { email });
  const token = await tokenMailed(world.smtp, 1);
  const tries = await Promise.all([1, 2].map(() => enter(world, 'passwordReset', { token, password })));
  expect(tries.flatMap(({ codes }) => codes)).toEqual(['INVALID']);
  expect(await rolesOf(elsewhere)).toBeNull();
  expect(await rolesOf(await enter(world, 'signIn', { email, password }))).toEqual({ shop: 'VIEWER' });
  expect([own.mails.length, await world.services.db.capturedMessage.count()]).toEqual([0, 0]);
});

test("without the installation's mail, a reset is refused and the owner warned, since a project's provider must not carry it", async () => {
  const world = await testWorld({ worker: false, env: { BELFRY_SMTP_URL: '', BELFRY_MAIL_FROM: '' } });
  const owner = world.as(await world.ownerCookie());
  const admin = await join(world, project, email, 'ADMIN');
  const isWarned = async ({ gql }: typeof owner) =>
    JSON.stringify(await gql('{ project(slug: "shop") { warnings { code } } }')).includes('NO_RESET_MAIL');
  expect(await isWarned(owner)).toBe(false);
  await ownProvider(world);
  expect([await isWarned(owner), await isWarned(admin)]).toEqual([true, false]);

  expect(await world.as(null).gql('{ passwordResetByMail }')).toEqual({ passwordResetByMail: false });
  for (const address of [email, OWNER.email, 'nobody@example.com']) {
    const { userErrors } = await world.as(null).attempt('passwordResetRequest', { email: address });
    expect(userErrors).toMatchObject([{ message: expect.stringContaining('cannot mail a link') }]);
  }
  expect(await resetsQueued(world)).toBe(0);
});

test('a reset link from before a deactivation stays dead after it', async () => {
  const shop = await testShop();
  const { id } = await join(shop, project, email);
  const newLink = async () =>
    resetLink(shop.services, await shop.services.db.member.findUniqueOrThrow({ where: { id } })).split(
      '=',
    )[1];

  for (const admin of [shop, await shop.memberOf(project, 'ADMIN')]) {
    const token = await newLink();
    for (const change of ['memberDeactivate', 'memberReactivate']) {
      await admin.mutate(change, { member: id });
      expect((await enter(shop, 'passwordReset', { token, password })).codes).toEqual(['INVALID']);
    }
  }
  expect((await enter(shop, 'passwordReset', { token: await newLink(), password })).codes).toEqual([]);
});

test('a former member who is invited back can reset a forgotten password, and accept', async () => {
  const world = await testWorld();
  await world.mutate('memberRemove', { project, member: (await join(world, project, email)).id });
  const invitation = await invitationToken(world, project, email);

  await world.as(null).mutate('passwordResetRequest', { email });
  expect(await resetsQueued(world)).toBe(1);
  const { headers } = await enter(world, 'passwordReset', { token: await tokenMailed(world.smtp), password });
  const joined = await enter(world, 'invitationAccept', { token: invitation }, headers);
  expect(await rolesOf(joined)).toEqual({ shop: 'VIEWER' });
});

test('every address gets the same answer, and requests are limited by address and by network', async () => {
  const world = await testWorld({ worker: false });
  await join(world, project, email);
  const gone = await world.memberOf(project, 'VIEWER', 'Gone');
  await world.mutate('memberDeactivate', { member: gone.id });
  const ask = async (address: string) =>
    codesOf(await world.as(null).attempt('passwordResetRequest', { email: address }));

  for (let round = 0; round < 5; round++) {
    for (const address of [email, gone.email, 'a@example.com', 'b@example.com'])
      expect(await ask(address)).toEqual([]);
  }
  expect(await resetsQueued(world)).toBe(3);
  expect(await ask('c@example.com')).toEqual(['THROTTLED']);
});

test('a member changes their name, and with the present password their password', async () => {
  const shop = await testShop();
  const elsewhere = await join(shop, project, email);
  const here = await enter(shop, 'signIn', { email, password: PASSWORD });
  await here.mutate('profileUpdate', { name: ' On\ncall ' });
  const change = (present: string) =>
    enter(shop, 'passwordChange', { password: present, newPassword: password }, here.headers);

  expect((await change('a wrong guess')).codes).toEqual(['INVALID']);
  expect(await (await change(PASSWORD)).gql('{ me { name } }')).toEqual({ me: { name: 'On call' } });
  expect(await rolesOf(elsewhere)).toBeNull();
  expect((await enter(shop, 'signIn', { email, password })).codes).toEqual([]);
});
