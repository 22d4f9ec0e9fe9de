import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { mailSettingsFromUrl } from '../../../src/channels/email/smtp-url.ts';
import { checkDefaultMail } from '../../../src/cli/doctor/mail.ts';
import { readSettings } from '../../../src/cli/settings.ts';
import { MINUTE_MS } from '../../../src/platform/time.ts';
import { FROM, mail, mails, openMail } from './fixtures.ts';
import { client, oauthProvider, REFRESH_TOKEN, serviceAccountKey, USER } from './oauth-stand-ins.ts';

const microsoft = { kind: 'microsoft', tenant: 'example.com', ...client };

async function withOAuth(oauth: object = microsoft, options = {}) {
  const provider = await oauthProvider(options);
  const smtp = { ...provider.smtp, user: USER, oauth: { tokenUrl: provider.tokens.url('/token'), ...oauth } };
  return { ...provider, transport: openMail({ primary: { smtp } }, { clock: provider.clock }) };
}

test.each([
  ['https://status.acme.example/page', undefined, 'status.acme.example'],
  ['https://status.acme.example', 'out.acme.example', 'out.acme.example'],
  ['http://127.0.0.1:4000', undefined, 'example.com'],
  ['http://[::1]:4000', undefined, 'example.com'],
  ['http://belfry:4000', undefined, 'example.com'],
  ['http://belfry.localhost', undefined, 'example.com'],
])('with the public URL %s and the setting %s, the greeting is %s', async (publicUrl, ehloName, greeting) => {
  const { smtp, state } = await oauthProvider();
  await openMail({ primary: { smtp: { ...smtp, ehloName } } }, { publicUrl }).send(mail());
  expect(state.greetings).toEqual([greeting]);
});

describe('OAuth 2', () => {
  test.each([
    microsoft,
    { kind: 'google-user', ...client, refreshToken: REFRESH_TOKEN },
    { kind: 'google-service-account', serviceAccountKey: serviceAccountKey() },
  ])('$kind sends, with one token for all connections', async (oauth) => {
    const { transport, state } = await withOAuth(oauth);
    const outcomes = await Promise.all(mails(3).map((one) => transport.send(one)));
    expect(outcomes.map(({ kind }) => kind)).toEqual(['sent', 'sent', 'sent']);
    expect(state.logins).toEqual(Array(3).fill('access-token-1'));
  });

  test('a token is renewed before it expires, and serves on while its issuer is down', async () => {
    const { transport, clock, state, tokens } = await withOAuth();
    await transport.send(mail());
    clock.advance(50 * MINUTE_MS);
    tokens.replyNext(503);
    await transport.send(mail());
    await transport.send(mail());
    expect(state.logins).toEqual(['access-token-1', 'access-token-1', 'access-token-3']);

    clock.advance(61 * MINUTE_MS);
    tokens.replyNext(503);
    expect(await transport.send(mail())).toMatchObject({
      kind: 'retry',
      detail: 'Microsoft cannot give an access token just now: HTTP 503',
    });
  });

  test.each([false, true])('a revoked token is replaced at once (challenge: %s)', async (challenges) => {
    const { transport, revokeAll, state } = await withOAuth(microsoft, { challenges });
    await transport.send(mail());
    revokeAll();
    expect(await transport.send(mail())).toMatchObject({ kind: 'sent' });
    expect(state.logins).toEqual(['access-token-1', 'access-token-2']);
  });

  test('a wrong secret is a set-up error that says what to check, without the secret', async () => {
    const { transport } = await withOAuth({ ...microsoft, clientSecret: 'expired-secret' });
    const { kind, detail } = await transport.send(mail());
    expect(kind).toBe('setup');
    expect(detail).toMatch(/^Microsoft gave no access token\. Check the tenant.*invalid_client.*\[hidden\]$/);
  });

  test.each([
    ['535 5.7.3 Authentication unsuccessful', 'setup', /refused the access token.*SMTP\.SendAsApp.*5\.7\.3/],
    ['454 4.7.0 Temporary failure', 'retry', /put off the login: 454/],
  ])('%s to a new token is %s', async (refusal, kind, words) => {
    const { transport, state, tokens } = await withOAuth();
    state.refusal = refusal;
    const outcome = await transport.send(mail());
    expect(outcome).toMatchObject({ kind, detail: expect.stringMatching(words) });
    expect(outcome.detail).not.toContain('access-token-1');
    expect(tokens.requests).toHaveLength(1);
  });

  test("BELFRY_SMTP_URL can name a service account's key file", async () => {
    const { smtp, tokens, clock } = await oauthProvider();
    const folder = await mkdtemp(join(tmpdir(), 'belfry-key-'));
    onTestFinished(() => rm(folder, { recursive: true }));
    const keyFile = join(folder, 'key.json');
    await writeFile(keyFile, serviceAccountKey());
    const url = `smtp://status%40example.com@127.0.0.1:${smtp.port}?oauth=google-service-account&key_file=${keyFile}&token_url=${tokens.url()}`;
    expect(await openMail(mailSettingsFromUrl(url, FROM), { clock }).send(mail())).toMatchObject({
      kind: 'sent',
    });
  });

  test('the doctor greets and logs in as a worker would, through the address guard', async () => {
    const { smtp, tokens } = await oauthProvider();
    const check = (secret: string, opened = '127.0.0.1') =>
      checkDefaultMail(
        readSettings({
          BELFRY_SMTP_URL: `smtp://status%40example.com@127.0.0.1:${smtp.port}?oauth=microsoft&tenant=example.com&client_id=${client.clientId}&client_secret=${encodeURIComponent(secret)}&token_url=${tokens.url()}`,
          BELFRY_MAIL_FROM: FROM,
          BELFRY_PUBLIC_URL: 'https://status.acme.example',
          BELFRY_ALLOW_PRIVATE_TARGETS: opened,
        }),
      );
    expect((await check(client.clientSecret, '')).text).toContain('Could not ask Microsoft');
    expect(tokens.requests).toEqual([]);
    expect((await check(client.clientSecret)).text).toContain('status.acme.example, and accepts the login');
    expect(await check('wrong-secret')).toMatchObject({
      verdict: 'FAIL',
      text: expect.stringContaining('Microsoft gave no access token'),
    });
  });
});
