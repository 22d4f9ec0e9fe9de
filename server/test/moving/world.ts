import { onTestFinished } from 'vitest';
import { readOrder, runImport, storeOrder } from '../../src/moving/imports.ts';
import { PAGE } from '../support/statuspage-account.ts';
import { STATUSPAGE_KEY, StatuspageStandIn } from '../support/statuspage.ts';
import { project as slug, testWorld } from '../support/world.ts';

export const paceMs = 1;

/** The test world beside a Statuspage account that is still empty. */
export async function movingWorld({ worker = false } = {}) {
  const world = await testWorld({ worker });
  const there = await StatuspageStandIn.start(paceMs);
  onTestFinished(() => there.server.close());
  const { services } = world;
  const { db } = services;
  const project = await db.project.findUniqueOrThrow({ where: { slug } });
  const account = { page: PAGE, apiKey: STATUSPAGE_KEY, apiUrl: there.apiUrl };

  async function bring(more: object = {}) {
    const { order, apiKey } = readOrder(services, project, 'url' in more ? more : { ...account, ...more });
    return runImport(services, await storeOrder(services, order), { apiKey, paceMs });
  }

  const idOf = async ({ id: alias }: { id: string }) =>
    (await db.alias.findFirstOrThrow({ where: { alias } })).ownId;
  return {
    ...world,
    db,
    project,
    there,
    account,
    bring,
    idOf,
    component: async (record: { id: string }) =>
      db.component.findUniqueOrThrow({ where: { id: await idOf(record) } }),
    incident: async (record: { id: string }) =>
      db.incident.findUniqueOrThrow({
        where: { id: await idOf(record) },
        include: { updates: { orderBy: { number: 'asc' } }, postmortemDraft: true },
      }),
    maintenance: async (record: { id: string }) =>
      db.maintenance.findUniqueOrThrow({ where: { id: await idOf(record) }, include: { updates: true } }),
    subscriber: async ({ record }: { record: { id: string } }) =>
      db.subscriber.findUnique({ where: { id: Number(await idOf(record)) }, include: { recipient: true } }),
  };
}
