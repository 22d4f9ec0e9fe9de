import { expect, onTestFinished, test } from 'vitest';
import { HttpClient } from '../../src/platform/http/client.ts';
import { beginSignOn, claimValues, finishSignOn } from '../../src/platform/openid.ts';
import { OpenIdProvider } from '../support/openid-provider.ts';

async function setUp(allowPrivate = ['127.0.0.0/8']) {
  const provider = await OpenIdProvider.start();
  const http = new HttpClient({ allowPrivate });
  onTestFinished(() => http.close().then(() => provider.close()));
  const { issuer, clientId, clientSecret } = provider;
  const client = { issuer, clientId, clientSecret, redirectUrl: 'https://belfry.example/back', http };
  provider.register(client.redirectUrl);

  async function signOn(claims: Record<string, unknown> = {}) {
    provider.accounts.set('one', claims);
    const { url, pending } = await beginSignOn(client);
    return finishSignOn(client, pending, await provider.signIn(url, 'one'));
  }
  return { provider, client, signOn };
}

test('gives the issuer, the subject, the claims, and an address only if it is verified', async () => {
  const { provider, signOn } = await setUp();
  const email = 'Lead@Example.com';
  expect(await signOn({ email, email_verified: true, groups: ['ops'] })).toMatchObject({
    issuer: provider.issuer,
    subject: 'one',
    verifiedEmail: 'lead@example.com',
    claims: { groups: ['ops'] },
  });
  expect((await signOn({ email, xms_edov: true })).verifiedEmail).toBe('lead@example.com');
  for (const proof of [{}, { email_verified: false }, { email_verified: 'false' }, { xms_edov: false }])
    expect((await signOn({ email, ...proof })).verifiedEmail).toBeNull();

  // The proof of one address does not vouch for another.
  provider.idTokenChanges = { email: 'owner@example.com' };
  expect((await signOn({ email, email_verified: true })).verifiedEmail).toBe('lead@example.com');
});

test('refuses a wrong audience, issuer, nonce or state, an expired token, and a code used twice', async () => {
  const { provider, client, signOn } = await setUp();
  for (const [claim, value] of Object.entries({
    aud: 'other',
    iss: 'https://other.example',
    nonce: 'other',
    exp: 1,
  })) {
    provider.idTokenChanges = { [claim]: value };
    await expect(signOn()).rejects.toMatchObject({ detail: expect.stringContaining(`"${claim}"`) });
  }

  provider.idTokenChanges = {};
  const { url, pending } = await beginSignOn(client);
  const back = await provider.signIn(url, 'one');
  await expect(finishSignOn(client, { ...pending, state: 'other' }, back)).rejects.toMatchObject({
    detail: expect.stringContaining('"state"'),
  });
  await finishSignOn(client, pending, back);
  await expect(finishSignOn(client, pending, back)).rejects.toMatchObject({
    detail: expect.stringContaining('invalid_grant'),
  });
});

test('the guarded client keeps an issuer on a private network out of reach', async () => {
  const { client } = await setUp([]);
  await expect(beginSignOn(client)).rejects.toMatchObject({ detail: 'The URL must start with https://.' });
});

test('a claim is read as a list, by its name or its path', () => {
  const claims = { hd: 'example.com', 'https://a.example/groups': ['a', {}], realm: { roles: ['b'] } };
  const names = ['hd', 'https://a.example/groups', 'realm.roles', 'missing.path', 'constructor'];
  expect(names.map((name) => claimValues(claims, name))).toEqual([['example.com'], ['a'], ['b'], [], []]);
});
