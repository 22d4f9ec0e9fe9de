import { expect, test } from 'vitest';
import { DAY_MS } from '../../src/platform/time.ts';
import { testApi } from '../support/api.ts';
import { codesOf, enter, invitationToken, PASSWORD, rolesOf } from './team.ts';

test('an expired key opens no door, and takes its invitations with it', async () => {
  const api = await testApi();
  const { clock, db } = api.services;
  await api.mutate('projectCreate', { slug: 'shop', name: 'Shop' });
  const account = { project: 'shop', name: 'Script', role: 'ADMIN' };
  const expiresAt = new Date(clock.now().getTime() + DAY_MS).toISOString();
  const { token, serviceAccount } = await api.mutate(
    'serviceAccountCreate',
    { ...account, expiresAt },
    'token serviceAccount { id keys { expiresAt } }',
  );
  expect(serviceAccount.keys).toEqual([{ expiresAt }]);
  const invitation = await invitationToken(api.as(token), 'shop', 'friend@example.com');

  const headers = { authorization: `Bearer ${token}` };
  const statuses = () =>
    Promise.all(
      ['/metrics', '/v1/pages', '/exports/shop/audit-log.csv'].map(
        async (url) => (await api.app.inject({ url, headers })).statusCode,
      ),
    );
  const overSocket = async () => (await api.socket(token)).iterate({ query: '{ projects { slug } }' }).next();
  expect(await statuses()).toEqual([200, 200, 200]);
  expect((await overSocket()).value.data).toEqual({ projects: [{ slug: 'shop' }] });
  const { lastUsedAt } = await db.apiKey.findFirstOrThrow();
  expect(lastUsedAt).not.toBeNull();

  clock.advance(DAY_MS);
  expect(await statuses()).toEqual([401, 401, 401]);
  expect(await rolesOf(api.as(token))).toBeNull();
  expect((await overSocket()).value.errors).toMatchObject([{ extensions: { code: 'UNAUTHENTICATED' } }]);
  const accepted = await enter(api, 'invitationAccept', {
    token: invitation,
    name: 'Friend',
    password: PASSWORD,
  });
  expect(accepted.codes).toEqual(['INVALID']);
  expect(await db.apiKey.findFirstOrThrow()).toMatchObject({ lastUsedAt });
  expect(
    codesOf(await api.attempt('apiKeyCreate', { serviceAccount: serviceAccount.id, expiresAt })),
  ).toEqual(['INVALID']);
});
