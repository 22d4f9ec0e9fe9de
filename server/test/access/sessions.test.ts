import { expect, test } from 'vitest';
import { testApi } from '../support/api.ts';
import { enter, join, PASSWORD, rolesOf } from './team.ts';

test("a member sees their sessions and ends them with their sockets, and nobody else's", async () => {
  const api = await testApi();
  await api.mutate('projectCreate', { slug: 'shop', name: 'Shop' });
  const email = 'lead@example.com';
  const desk = await join(api, 'shop', email);
  const signIn = (name: string) =>
    enter(api, 'signIn', { email, password: PASSWORD }, { 'user-agent': name });
  const [laptop, phone] = [await signIn('Laptop'), await signIn('Phone')];

  const { sessions } = (await desk.gql('{ account { sessions { id userAgent ip method current } } }'))
    .account;
  expect(sessions).toMatchObject([
    { userAgent: 'Phone', ip: '127.0.0.1', method: 'PASSWORD', current: false },
    { userAgent: 'Laptop', current: false },
    { current: true },
  ]);
  const other = await api.memberOf('shop', 'ADMIN');
  await other.mutate('sessionEnd', { session: sessions[0].id });
  expect(await rolesOf(phone)).not.toBeNull();

  const updates = (await api.socket(phone.headers)).iterate({
    query: 'subscription { unreadNotifications }',
  });
  expect((await updates.next()).value.errors).toBeUndefined();
  const closed = expect(updates.next()).rejects.toMatchObject({ code: 4403 });
  await desk.mutate('sessionEnd', { session: sessions[0].id });
  await closed;
  expect([await rolesOf(phone), await rolesOf(laptop)]).toEqual([null, { shop: 'VIEWER' }]);

  await desk.gql('mutation { sessionsEndOthers { userErrors { code } } }');
  expect(await Promise.all([laptop, desk, other].map(rolesOf))).toEqual([
    null,
    { shop: 'VIEWER' },
    { shop: 'ADMIN' },
  ]);
});
