import { expect, onTestFinished, test } from 'vitest';
import { createApp } from '../../src/web/app.ts';
import { testShop } from '../status/shop.ts';
import { ADMIN_KEY, mutation } from '../support/api.ts';
import { testServices } from '../support/services.ts';
import { project } from '../support/world.ts';

test('losing access in any way closes a quiet subscription in another process, and no other', async () => {
  const shop = await testShop();
  await shop.ownerCookie();
  await shop.open();
  const [{ id: event }] = await shop.events();
  const { db, settings } = shop.services;
  const other = await createApp(
    await testServices({ BELFRY_ADMIN_KEY: ADMIN_KEY, DATABASE_URL: settings.databaseUrl! }),
    'api',
  );
  onTestFinished(() => other.close());

  async function elsewhere(
    query: string,
    input?: object,
    headers: Record<string, string> = { authorization: `Bearer ${ADMIN_KEY}` },
  ) {
    const response = await other.inject({
      method: 'POST',
      url: '/graphql',
      headers,
      body: { query, variables: { input } },
    });
    expect(Object.values(response.json().data)).toEqual([{ userErrors: [] }]);
  }
  const closed: string[] = [];
  async function follow(name: string, caller: Parameters<typeof shop.socket>[0]) {
    const socket = await shop.socket(caller);
    const updates = socket.iterate({
      query: `subscription { deliveryProgress(event: "${event}") { done } }`,
    });
    expect((await updates.next()).value.data).toEqual({ deliveryProgress: { done: false } });
    updates.next().catch(({ code }) => closed.push(`${name} ${code}`));
  }
  async function following(name: string) {
    const member = await shop.memberOf(project, 'RESPONDER', name);
    await follow(name, member.headers);
    return member;
  }

  const losses: Record<string, (name: string) => Promise<void>> = {
    removed: async (name) =>
      elsewhere(mutation('memberRemove'), { project, member: (await following(name)).id }),
    demoted: async (name) =>
      elsewhere(mutation('memberSetRole'), { project, member: (await following(name)).id, role: 'VIEWER' }),
    deactivated: async (name) =>
      elsewhere(mutation('memberDeactivate'), { member: (await following(name)).id }),
    left: async (name) =>
      elsewhere('mutation { signOut { userErrors { code } } }', undefined, (await following(name)).headers),
    async revoked(name) {
      await follow(name, await shop.keyFor(project, 'VIEWER'));
      await elsewhere(mutation('apiKeyRevoke'), { apiKey: (await db.apiKey.findFirstOrThrow()).id });
    },
    async deleted(name) {
      await follow(name, await shop.keyFor(project, 'VIEWER'));
      await elsewhere(mutation('serviceAccountDelete'), {
        serviceAccount: (await db.apiKey.findFirstOrThrow()).accountId,
      });
    },
  };
  await elsewhere(mutation('memberSetRole'), {
    project,
    member: (await following('promoted')).id,
    role: 'ADMIN',
  });
  for (const [name, lose] of Object.entries(losses)) {
    await lose(name);
    await expect.poll(() => closed).toContain(`${name} 4403`);
  }
  expect(closed).toHaveLength(Object.keys(losses).length);
});
