import { expect, test } from 'vitest';
import { testShop } from '../status/shop.ts';
import { mutation } from '../support/api.ts';
import { project } from '../support/world.ts';
import { rolesOf } from './team.ts';

test('a key is shown once, stored as a hash, dated on use, and dead once revoked', async () => {
  const shop = await testShop();
  const keys = async () =>
    (await shop.gql('{ project(slug: "shop") { serviceAccounts { keys { hint lastUsedAt } } } }')).project
      .serviceAccounts[0].keys;
  const input = { project, name: 'CI', role: 'VIEWER' };
  const first = await shop.mutate('serviceAccountCreate', input, 'token apiKey { id } serviceAccount { id }');
  expect(await keys()).toEqual([{ hint: first.token.slice(-4), lastUsedAt: null }]);
  const { rows } = await shop.services.pool.query('SELECT key::text FROM "ApiKey" key');
  expect(rows[0].key).not.toContain(first.token.slice(10, 30));
  expect(await rolesOf(shop.as(first.token))).toEqual({ shop: 'VIEWER' });
  expect((await keys())[0].lastUsedAt).not.toBeNull();

  const account = { serviceAccount: first.serviceAccount.id };
  const second = await shop.mutate('apiKeyCreate', account, 'token');
  await shop.mutate('apiKeyRevoke', { apiKey: first.apiKey.id });
  expect(await rolesOf(shop.as(first.token))).toBeNull();
  expect(await rolesOf(shop.as(second.token))).toEqual({ shop: 'VIEWER' });
  await shop.mutate('serviceAccountDelete', account);
  expect(await rolesOf(shop.as(second.token))).toBeNull();
});

test("another project's objects look like none at all", async () => {
  const shop = await testShop();
  const id = await shop.open();
  await shop.mutate('projectCreate', { slug: 'blog', name: 'Blog' });
  const blog = shop.as(await shop.keyFor('blog', 'ADMIN'));

  expect(await rolesOf(blog)).toEqual({ blog: 'ADMIN' });
  expect(await blog.gql(`{ project(slug: "blog") { incident(id: "${id}") { id } } }`)).toEqual({
    project: { incident: null },
  });
  const update = (incident: string) => blog.attempt('incidentUpdate', { incident, body: 'News' });
  expect(await update(id)).toEqual(await update(crypto.randomUUID()));
  expect(await update(id)).toEqual(await update('not an id\0'));
});

test('a read-only key gets metrics, but no file, and changes nothing over a socket either', async () => {
  const shop = await testShop();
  const key = await shop.keyFor(project, 'ADMIN', true);
  const status = async (method: 'GET' | 'POST', url: string) =>
    (await shop.app.inject({ method, url, headers: { authorization: `Bearer ${key}` } })).statusCode;
  expect(await status('GET', '/metrics')).toBe(200);
  expect(await status('GET', '/lists/shop/subscribers.csv')).toBe(403);
  expect(await status('POST', '/lists/shop/imports')).toBe(403);

  const operation = { query: mutation('projectUpdate'), variables: { input: { project, name: 'Store' } } };
  const { value } = await (await shop.socket(key)).iterate(operation).next();
  expect(value.errors).toMatchObject([{ extensions: { code: 'FORBIDDEN' } }]);
});
