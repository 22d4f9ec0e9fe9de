import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { TOTP } from 'otpauth';
import { expect, test } from 'vitest';
import { prepareDatabase } from '../../src/cli/prepare-database.ts';
import { Prisma } from '../../src/generated/prisma/client.ts';
import { groundsOf } from '../../src/ledger/grounds.ts';
import { OWNER, type TestApi, testApi } from '../support/api.ts';
import { queryAt } from '../support/cluster.ts';
import { testDatabase } from '../support/database.ts';
import { testServices } from '../support/services.ts';
import { browserOf } from '../web/viewers/browser.ts';
import { contentsOf } from './contents.ts';
import { SECRET_KEY } from './machine.ts';
import type { HandedOut } from './populate.ts';
import { rewrites } from './rewrites.ts';

const folder = join(import.meta.dirname, 'fixtures');
const versions = readdirSync(folder).flatMap((name) => /^(.+)\.sql\.gz$/.exec(name)?.[1] ?? []);

test.for(versions)(
  'the database of %s migrates whole, and its links and secrets still work',
  async (version) => {
    const read = (ending: string) => readFileSync(join(folder, version + ending));
    const handedOut: HandedOut = JSON.parse(read('.json').toString());
    const { unsubscribeLinks, apiKey, webhook, authenticatorSecret: secret } = handedOut;
    const url = await testDatabase({ migrated: false });
    await queryAt(url, gunzipSync(read('.sql.gz')).toString());
    const before = await contentsOf(url);

    const env = { DATABASE_URL: url, BELFRY_SECRET_KEY: SECRET_KEY };
    const { settings, log, db, vault } = await testServices(env);
    await prepareDatabase(settings, url, log);

    // A migration may add tables and columns. One that moves or rewrites values must say so in rewrites.ts.
    const after = await contentsOf(url);
    rewrites[version]?.(before);
    for (const [table, rows] of Object.entries(before)) {
      expect(after[table], table).toHaveLength(rows.length);
      expect(after[table], table).toEqual(
        expect.arrayContaining(rows.map((row) => expect.objectContaining(row))),
      );
    }
    for (const model of Object.values(Prisma.ModelName)) {
      const rows = await db[model[0].toLowerCase() + model.slice(1)].findMany();
      expect(rows, model).toHaveLength(after[model].length);
    }

    const alike = await db.likenessCount.aggregate({ _sum: { count: true } });
    expect(alike._sum.count).toBe(before.Subscriber.length);

    const deliveries = await db.delivery.findMany();
    expect(new Set(deliveries.map(({ reason }) => reason)).size).toBe(5);
    for (const delivery of deliveries) expect(groundsOf(delivery.reason, delivery)).toEqual(delivery.grounds);

    const api = await testApi(env);
    const { app, as } = api;
    // Long after any release, and before the fixtures' maintenance.
    api.services.clock.set('2090-01-01T00:00Z');
    const code = secret && new TOTP({ secret }).generate({ timestamp: api.services.clock.now().getTime() });
    await as(null).mutate('signIn', { email: OWNER.email, password: OWNER.password, code });
    expect(await as(apiKey).gql('{ projects { slug } }')).toEqual({ projects: [{ slug: 'shop' }] });
    const destination = await db.destination.findUniqueOrThrow({ where: { id: webhook.id } });
    expect(vault.unseal(destination.settings)).toMatchObject({ signing: { current: webhook.signingSecret } });

    if (version !== '0.1.0') await useWhatCameWithTheSecondRelease(api, handedOut);

    expect(unsubscribeLinks).not.toEqual([]);
    for (const { email, link } of unsubscribeLinks) {
      const { id } = await db.subscriber.findFirstOrThrow({
        where: { state: 'ACTIVE', recipient: { address: email } },
      });
      await app.inject({ method: 'POST', url: new URL(link).pathname, body: 'List-Unsubscribe=One-Click' });
      expect(await db.subscriber.findUnique({ where: { id } })).toMatchObject({ state: 'UNSUBSCRIBED' });
    }
  },
);

async function useWhatCameWithTheSecondRelease(api: TestApi, { links, personalKey, feedToken }: HandedOut) {
  const { db } = api.services;
  const { get, post } = browserOf(api);
  async function expectMore(count: () => Promise<number>, use: () => Promise<unknown>) {
    const before = await count();
    await use();
    expect(await count(), String(use)).toBeGreaterThan(before);
  }

  expect((await api.as(personalKey).gql('{ projects { slug } }')).projects).toContainEqual({ slug: 'staff' });
  expect((await get('/status/staff/feed.atom')).statusCode).toBe(401);
  expect((await get(`/status/staff/feed.atom?token=${feedToken}`)).statusCode).toBe(200);
  expect((await get(links.heartbeat)).body).toBe('OK\n');
  expect((await get(links.preferences)).body).toContain('name="digestHour"');
  await expectMore(
    () => db.engagement.count({ where: { lastActiveAt: { not: null } } }),
    () => get(links.open),
  );
  expect((await get(links.click)).headers.location).toBe('https://example.com/more');
  await expectMore(
    () => db.listOptOut.count(),
    () => post(links.list),
  );
  await expectMore(
    () => db.mailOptOut.count(),
    () => post(links.memberMail),
  );
  await expectMore(
    () => db.incident.count({ where: { acknowledgedAt: { not: null } } }),
    () => post(links.acknowledge),
  );
  await expectMore(
    () => db.approvalContact.count({ where: { verdict: 'APPROVED' } }),
    () => post(links.approval, { verdict: 'APPROVED', comment: '', round: '1' }),
  );
}
