import { expect, test } from 'vitest';
import { groupsOfSql } from '../../../src/access/customers.ts';
import { applyConfig } from '../../../src/config/apply.ts';
import { Prisma } from '../../../src/generated/prisma/client.ts';
import { load } from '../../config/files.ts';
import { siteOf } from '../../page/site.ts';
import { testWorld } from '../../support/world.ts';
import { works } from '../maintenance/works.ts';
import { opening, testShop } from '../shop.ts';
import { shopWithCustomers } from './customers.ts';

const project = 'shop';

test('an address, its domain or a claim puts someone in a group, and the audit log keeps no address', async () => {
  const shop = await shopWithCustomers();
  const { acme, globex, services } = shop;
  await shop.mutate('projectCreate', { slug: 'blog', name: 'Blog' });
  await shop.mutate('customerGroupCreate', {
    project: 'blog',
    key: 'acme',
    name: 'A',
    domains: ['acme.example'],
  });
  async function of(address: string | null, claims = {}) {
    const ids = groupsOfSql(
      shop.project.id,
      Prisma.sql`${address}::text`,
      Prisma.sql`${JSON.stringify(claims)}::jsonb`,
    );
    return (await services.db.$queryRaw<{ ids: string[] }[]>`SELECT ${ids}::text[] AS ids`)[0].ids;
  }

  expect(await of('Ann@ACME.example')).toEqual([acme]);
  expect(await of('hank@globex.example', { org: ['other', 'acme'] })).toEqual([acme, globex]);
  expect(await of(null, { tier: 1 })).toEqual([globex]);
  for (const address of [
    'ann@eu.acme.example',
    'ann@notacme.example',
    'acme.example',
    'ann@globex.example',
    null,
  ])
    expect(await of(address, { org: 'acme2', other: 'acme', tier: null }), String(address)).toEqual([]);

  await shop.mutate('customerGroupUpdate', { project, customerGroup: 'acme', domains: [] });
  expect([await of('ann@acme.example'), await of(null, { org: 'acme' })]).toEqual([[], [acme]]);
  const log = JSON.stringify(await services.db.auditEntry.findMany({ select: { details: true } }));
  expect(log).toContain('globex');
  expect(log).not.toMatch(/hank/i);

  const wrong = async (name: string, input: object) =>
    (await shop.attempt(name, { project, ...input })).userErrors.map(({ field }: { field: string[] }) =>
      field.join('.'),
    );
  expect(await wrong('customerGroupCreate', { key: 'acme', name: 'Again' })).toEqual(['key']);
  expect(
    await wrong('customerGroupCreate', { key: 'x', name: 'X', addresses: ['x'], claims: ['org'] }),
  ).toEqual(['addresses.0', 'claims.0']);
  expect(await wrong('incidentOpen', opening({ onlyFor: ['acne'] }))).toEqual(['onlyFor.0']);
  expect(
    await wrong('incidentUpdate', {
      project: undefined,
      incident: await shop.open({ onlyFor: ['acme'] }),
      body: 'Note',
      internal: true,
      onlyFor: [],
    }),
  ).toEqual(['onlyFor']);
});

test('copies, windows and drafts keep their groups, and deleting a group makes nothing public', async () => {
  const shop = await shopWithCustomers();
  const { schedule, step } = works(shop);
  const forAcme = { title: 'AcmeOnly work', onlyFor: ['acme'] };
  const original = await schedule(forAcme);
  const recurrence = { frequency: 'WEEKLY', weekdays: ['MONDAY'], time: '10:00', durationMinutes: 60 };
  const { series } = await shop.mutate(
    'maintenanceSeriesCreate',
    { project, body: 'Weekly.', recurrence, ...forAcme, onlyFor: ['globex'] },
    'series { id }',
  );
  await shop.mutate('maintenanceSeriesUpdate', { series: series.id, onlyFor: ['acme'] });
  await shop.mutate('incidentDraftSave', { project, name: 'Failover', ...forAcme });
  await shop.open(forAcme);

  await shop.mutate('customerGroupDelete', { project, customerGroup: 'acme' });
  const again = await shop.mutate(
    'customerGroupCreate',
    { project, key: 'acme', name: 'New' },
    'customerGroup { id }',
  );
  await step('Duplicate', original.id, { startsAt: '2036-04-05T01:00' });
  await shop.mutate('maintenanceSeriesUpdate', { series: series.id, announceDaysAhead: 14 });
  await shop.mutate('componentUpdate', { project, component: 'cluster', onlyFor: [shop.acme] });

  const read = await shop.gql(
    '{ project(slug: "shop") { currentMaintenance { onlyFor } incidentDrafts { onlyFor } } }',
  );
  expect(read.project.currentMaintenance).toEqual(Array(4).fill({ onlyFor: [shop.acme] }));
  expect(read.project.incidentDrafts).toEqual([{ onlyFor: ['acme'] }]);
  const site = await siteOf(shop, {}, undefined, [again.customerGroup.id, shop.globex]);
  expect(Object.values(site).join()).not.toContain('AcmeOnly');
});

test('removing a subscriber erases their address from groups, and unsubscribing does not', async () => {
  const world = await testWorld({ worker: false });
  const addresses = ['ann@example.com', 'bob@example.com'];
  await world.mutate('customerGroupCreate', { project, key: 'acme', name: 'Acme', addresses });
  await world.mutate('subscribersAdd', { project, subscribers: addresses.map((email) => ({ email })) });
  const idOf = async (address: string) =>
    String((await world.services.db.recipient.findFirstOrThrow({ where: { address } })).id);
  await world.mutate('subscriberRemove', { subscriber: await idOf(addresses[0]) });
  await world.mutate('subscriberUnsubscribe', { subscriber: await idOf(addresses[1]) });
  const read = await world.gql('{ project(slug: "shop") { customerGroups { addresses } } }');
  expect(read.project.customerGroups).toEqual([{ addresses: ['bob@example.com'] }]);
});

test('the configuration file declares groups, and only an empty list lifts a restriction', async () => {
  const shop = await testShop();
  const file = (onlyFor: string) =>
    load(
      `[projects.shop]\ncustomerGroups.acme.domains = ["acme.example"]\n[projects.shop.components.api]\n${onlyFor}`,
    );
  async function applied(onlyFor: string) {
    await applyConfig(shop.services, await file(onlyFor));
    return (
      await shop.gql(
        '{ project(slug: "shop") { components { onlyFor } customerGroups { domains declared } } }',
      )
    ).project;
  }
  const first = await applied('onlyFor = ["acme"]');
  expect(first.customerGroups).toEqual([{ domains: ['acme.example'], declared: true }]);
  expect(first.components[0].onlyFor).toEqual(['acme']);
  expect((await applied('')).components[0].onlyFor).toEqual(['acme']);
  expect((await applied('onlyFor = []')).components[0].onlyFor).toEqual([]);
  await expect(file('onlyFor = ["acne"]')).rejects.toThrow(/acne/);
});

test('retracting an update takes back its groups, unless it only narrowed them', async () => {
  const shop = await shopWithCustomers();
  const { db } = shop.services;
  async function afterRetracting(first: string[], then: string[]) {
    const incidentId = await shop.open({ onlyFor: first });
    await shop.update(incidentId, { onlyFor: then });
    const { id } = await db.incidentUpdate.findFirstOrThrow({ where: { incidentId, number: 2 } });
    await shop.mutate('incidentRetractUpdate', { update: id });
    return (await db.incident.findUniqueOrThrow({ where: { id: incidentId } })).onlyFor;
  }
  expect(await afterRetracting(['acme'], [])).toEqual([shop.acme]);
  await shop.mutate('customerGroupCreate', { project: 'shop', key: 'initech', name: 'Initech' });
  expect(await afterRetracting(['acme'], ['initech'])).toEqual([shop.acme]);
  expect(await afterRetracting(['acme', 'initech'], ['acme'])).toEqual([shop.acme]);
  expect(await afterRetracting([], ['acme'])).toEqual([shop.acme]);
});
