import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { prepareDatabase } from '../../src/cli/prepare-database.ts';
import { Prisma } from '../../src/generated/prisma/client.ts';
import { groundsOf } from '../../src/ledger/grounds.ts';
import { OWNER, testApi } from '../support/api.ts';
import { queryAt } from '../support/cluster.ts';
import { testDatabase } from '../support/database.ts';
import { testServices } from '../support/services.ts';
import { contentsOf } from './contents.ts';
import { type HandedOut, SECRET_KEY } from './populate.ts';

const folder = join(import.meta.dirname, 'fixtures');
const versions = readdirSync(folder).flatMap((name) => /^(.+)\.sql\.gz$/.exec(name)?.[1] ?? []);

test.for(versions)(
  'the database of %s migrates whole, and its links and secrets still work',
  async (version) => {
    const read = (ending: string) => readFileSync(join(folder, version + ending));
    const { unsubscribeLinks, apiKey, webhook }: HandedOut = JSON.parse(read('.json').toString());
    const url = await testDatabase({ migrated: false });
    await queryAt(url, gunzipSync(read('.sql.gz')).toString());
    const before = await contentsOf(url);

    const env = { DATABASE_URL: url, BELFRY_SECRET_KEY: SECRET_KEY };
    const { settings, log, db, vault } = await testServices(env);
    await prepareDatabase(settings, url, log);

    // A migration may add tables and columns. One that moves or rewrites values must say here where they went.
    const after = await contentsOf(url);
    for (const { finding } of before.Alarm as { finding }[]) {
      if (!finding?.componentIds) continue;
      finding.components = Object.fromEntries(finding.componentIds.map((id) => [id, finding.severity]));
      delete finding.componentIds;
    }
    for (const delivery of before.Delivery) {
      if ('urgent' in delivery) delivery.priority = delivery.urgent ? 0 : 1;
      delete delivery.urgent;
    }
    // Internal incidents gain their place in the status history.
    for (const { id: causeId } of before.Incident.filter(({ internal }) => internal)) {
      for (const { componentId, status } of before.AffectedComponent.filter(
        ({ incidentId }) => incidentId === causeId,
      ))
        if (!before.StatusSpan.some((span) => span.causeId === causeId))
          before.StatusSpan.push({ causeId, componentId, status });
    }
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

    const { app, as } = await testApi(env);
    await as(null).mutate('signIn', { email: OWNER.email, password: OWNER.password });
    expect(await as(apiKey).gql('{ projects { slug } }')).toEqual({ projects: [{ slug: 'shop' }] });
    const destination = await db.destination.findUniqueOrThrow({ where: { id: webhook.id } });
    expect(vault.unseal(destination.settings)).toMatchObject({ signing: { current: webhook.signingSecret } });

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
