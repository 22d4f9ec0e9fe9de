import { expect, onTestFinished, test } from 'vitest';
import { client, oauthProvider, USER } from '../channels/email/oauth-stand-ins.ts';
import { startSmtpServer } from '../support/smtp-server.ts';
import { addresses, project, testWorld } from '../support/world.ts';

async function ownServer() {
  const server = await startSmtpServer({ login: { user: 'shop', password: 'the password' } });
  onTestFinished(() => server.stop());
  const settings = (smtp: object = {}) => ({
    from: 'Shop <shop@example.com>',
    primary: { smtp: { ...server.settings, tls: 'NONE', ...smtp } },
  });
  return { server, settings };
}

test("mail that waits in a paused lane leaves by the project's new provider", async () => {
  const world = await testWorld();
  const { server, settings } = await ownServer();
  await world.subscribe(...addresses(3));
  await world.smtp.stop();
  const { event } = await world.open();
  await world.tried(event);

  await world.mutate('mailSetupUpdate', { project, choice: 'OWN', settings: settings() });
  expect(await world.settled(event)).toMatchObject({ sent: 3 });
  expect(server.mails.map(({ from }) => from)).toEqual(Array(3).fill('shop@example.com'));
});

test('a project can choose to send no mail', async () => {
  const world = await testWorld();
  await world.subscribe(...addresses(1));
  await world.mutate('mailSetupUpdate', { project, choice: 'NONE' });
  expect(await world.settled((await world.open()).event)).toMatchObject({ skipped: 1 });
  expect(world.smtp.mails).toEqual([]);
});

test('"Send test" answers with the real error, and needs no worker', async () => {
  const world = await testWorld({ worker: false });
  const { server, settings } = await ownServer();
  const send = (smtp?: object) =>
    world.mutate('mailTest', { project, to: 'admin@example.com', settings: settings(smtp) }, 'ok detail');

  expect(await send({ password: 'wrong' })).toEqual({ ok: false, detail: expect.stringContaining('535') });
  expect(await send()).toMatchObject({ ok: true });
  expect(server.mailsTo('admin@example.com')).toHaveLength(1);
});

test('an omitted password is kept for the same server only', async () => {
  const world = await testWorld({ worker: false });
  const { settings } = await ownServer();
  const save = (smtp?: object) =>
    world.attempt('mailSetupUpdate', { project, choice: 'OWN', settings: settings(smtp) });
  await save();

  expect((await save({ password: null })).userErrors).toEqual([]);
  expect(await world.mutate('mailTest', { project, to: 'admin@example.com' }, 'ok')).toEqual({ ok: true });
  expect((await save({ password: null, host: 'mail.example.com' })).userErrors).toMatchObject([
    { field: ['settings', 'primary', 'smtp', 'password'] },
  ]);
});

test("Resend's address is checked by the guard on saving", async () => {
  const world = await testWorld({ worker: false, env: { BELFRY_ALLOW_PRIVATE_TARGETS: '' } });
  const primary = { resend: { apiKey: 're_key', baseUrl: 'https://127.0.0.1' } };
  const settings = { from: 'shop@example.com', primary };
  expect(
    (await world.attempt('mailSetupUpdate', { project, choice: 'OWN', settings })).userErrors,
  ).toMatchObject([{ code: 'NOT_ALLOWED', field: ['settings', 'primary', 'resend', 'baseUrl'] }]);
});

test('real mail whose links point at loopback is warned of', async () => {
  const world = await testWorld();
  await expect.poll(world.warnings).toMatchObject([{ code: 'LINKS_ON_LOOPBACK' }]);
});

test("a project's own mail server passes the address guard, and the operator's need not", async () => {
  const world = await testWorld({ worker: false, env: { BELFRY_ALLOW_PRIVATE_TARGETS: '' } });
  const { server, settings } = await ownServer();
  const send = (own?: object) =>
    world.mutate('mailTest', { project, to: 'admin@example.com', settings: own }, 'ok detail');

  for (const host of ['127.0.0.1', 'localhost']) {
    expect(await send(settings({ host }))).toEqual({
      ok: false,
      detail: expect.stringContaining('BELFRY_ALLOW_PRIVATE_TARGETS'),
    });
  }
  expect(server.connections.total).toBe(0);
  expect(await send()).toMatchObject({ ok: true });
});

test('OAuth secrets are never read back, and are kept only for the same server and token address', async () => {
  const world = await testWorld({ worker: false });
  const { smtp, tokens, state } = await oauthProvider();
  const oauth = {
    kind: 'MICROSOFT',
    tenant: 'example.com',
    clientId: client.clientId,
    tokenUrl: tokens.url(),
  };
  const settings = (changes: object, server = {}) => ({
    from: USER,
    primary: {
      smtp: {
        ...smtp,
        tls: 'NONE',
        user: USER,
        ehloName: 'out.example.com',
        oauth: { ...oauth, ...changes },
        ...server,
      },
    },
  });
  const save = (given: object) =>
    world.attempt('mailSetupUpdate', { project, choice: 'OWN', settings: given });

  await save(settings({}, { oauth: null, password: 'from before' }));
  expect((await save(settings(client))).userErrors).toEqual([]);
  expect((await save(settings({}))).userErrors).toEqual([]);
  expect(await world.mutate('mailTest', { project, to: 'reader@example.com' }, 'ok')).toMatchObject({
    ok: true,
  });
  expect(state.greetings).toEqual(['out.example.com']);

  const missing = [{ field: ['settings', 'primary', 'smtp', 'oauth', 'clientSecret'] }];
  expect((await save(settings({ tokenUrl: tokens.url('/other') }))).userErrors).toMatchObject(missing);
  expect((await save(settings({}, { port: smtp.port + 1 }))).userErrors).toMatchObject(missing);
  const read = (field: string) =>
    world.gql(
      `{ project(slug: "${project}") { mail { settings { primary { smtp { oauth { ${field} } } } } } } }`,
    );
  expect((await read('kind tenant clientId tokenUrl')).project.mail.settings.primary.smtp.oauth).toEqual(
    oauth,
  );
  await expect(read('clientSecret')).rejects.toThrow('Cannot query field');
});
