import { expect, test } from 'vitest';
import { importFromStatuspage, purgeStatuspageImports } from '../../src/moving/imports.ts';
import { STATUSPAGE_KEY } from '../support/statuspage.ts';
import { project } from '../support/world.ts';
import { movingWorld, paceMs } from './world.ts';

test("the console's import holds its key sealed, and only while it runs", async () => {
  const { there, db, services, mutate, gql, account } = await movingWorld();
  there.component('Shop');
  const stored = () => db.statuspageImport.findFirstOrThrow();
  const start = (more = {}) => mutate('statuspageImportStart', { project, ...account, ...more });
  const work = async (signal?: AbortSignal) => importFromStatuspage(services, await stored(), signal, paceMs);
  const shown = async () =>
    (await gql(`{ project(slug: "shop") { statuspageImport { state problem counts { subject added } } } }`))
      .project.statuspageImport;

  await start();
  await work(AbortSignal.abort());
  expect(await stored()).toMatchObject({ state: 'RUNNING', apiKey: expect.any(String) });
  expect(
    JSON.stringify([await stored(), await db.auditEntry.findMany({ omit: { id: true } })]),
  ).not.toContain(STATUSPAGE_KEY);
  await work();
  expect(await shown()).toMatchObject({
    state: 'DONE',
    counts: expect.arrayContaining([{ subject: 'Components', added: 1 }]),
  });
  expect(await stored()).toMatchObject({ apiKey: null });

  await start({ apiKey: 'another' });
  await work();
  expect(await stored()).toMatchObject({ problem: 'Statuspage does not accept this API key.', apiKey: null });

  there.component('Too late');
  await start();
  there.onRequest = async () => void (await mutate('statuspageImportStop', { project }));
  await work();
  expect(await stored()).toMatchObject({ state: 'FAILED', apiKey: null });
  expect(await db.component.count({ where: { name: 'Too late' } })).toBe(0);

  await start();
  services.clock.advance(25 * 3_600_000);
  await purgeStatuspageImports(services);
  expect(await stored()).toMatchObject({ state: 'FAILED', apiKey: null });
});

test('it refuses what it cannot import, and changes nothing', async () => {
  const { there, db, bring } = await movingWorld();
  there.component('Secret');
  await expect(bring({ page: '../other' })).rejects.toThrow("Use the page's id");
  await expect(bring({ apiKey: null })).rejects.toThrow('needs an API key');
  await expect(bring({ page: null })).rejects.toThrow('Give either');
  await expect(bring({ apiUrl: 'status' })).rejects.toThrow('Use a URL');
  await expect(bring({ page: 'another' })).rejects.toThrow('cannot find the page');
  there.page.viewers_must_be_team_members = true;
  await expect(bring()).rejects.toThrow('Only some people may see this page');
  expect(await db.alias.count()).toBe(0);

  await bring({ publish: true });
  there.page.id = 'another';
  await expect(bring({ publish: true })).rejects.toThrow('Import each page into a project of its own.');
});

test('brings a restricted page into a private project without asking to publish it', async () => {
  const { there, db, bring } = await movingWorld();
  there.component('Secret');
  there.page.viewers_must_be_team_members = true;
  await db.project.updateMany({ data: { access: 'PRIVATE' } });
  await bring();
  expect(await db.component.count({ where: { name: 'Secret' } })).toBe(1);
});
