import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { expect, it, onTestFinished, vi } from 'vitest';
import { pageQuery } from '../../../../status-widget/src/page-query.ts';
import { writeMirror } from '../../../src/cli/page/mirror.ts';
import { postNotice } from '../../../src/cli/page/notice.ts';
import { editionsOf } from '../../../src/page/editions/editions.ts';
import { DAY_MS, MINUTE_MS } from '../../../src/platform/time.ts';
import { upload } from '../../brand/pictures.ts';
import { affecting, testShop } from '../../status/shop.ts';
import { type TestApi, testApi } from '../../support/api.ts';
import { breakableDatabase } from '../../support/database-link.ts';
import { filesIn, scratchFolder } from '../../support/folders.ts';
import { testServices } from '../../support/services.ts';

const host = 'status.example.com';
const texts = ['', '/', '/history', '/feed.atom', '/history.rss', '/api/v2/summary.json'];

const get = async ({ app }: TestApi, path = '') => (await app.inject(`/status/shop${path}`)).body;
const shelved = ({ services }: TestApi) =>
  JSON.stringify(filesIn(join(services.settings.dataDir, 'editions')));

async function widget({ app }: TestApi) {
  const body = { query: pageQuery, variables: { project: 'shop' } };
  return (await app.inject({ method: 'POST', url: '/public/graphql', body })).json().data.page;
}

function keepCurrent({ services }: TestApi) {
  const keeper = editionsOf(services).keepCurrent();
  onTestFinished(() => keeper.stop());
  return keeper;
}

/** Waits until nothing of the project is left to read. */
function caughtUp({ services }: TestApi) {
  return expect.poll(async () => (await editionsOf(services).find('shop'))!.hasBacklog).toBe(false);
}

it.each(['stop', 'hang'] as const)(
  'serves the last edition when the database does a %s, says after a minute as of when, and recovers',
  async (fault) => {
    const database = await breakableDatabase();
    const shop = await testShop({ DATABASE_URL: database.url });
    for (const hostname of ['old.example.com', host])
      await shop.mutate('hostnameSet', { project: 'shop', hostname });
    const image = await upload(shop, 'red');
    const id = await shop.open({ ...affecting({ api: 'MAJOR_OUTAGE' }), body: image.markdown });
    const keeper = keepCurrent(shop);
    await caughtUp(shop);
    await keeper.stop();
    database[fault]();

    // The second is a process that starts during the outage.
    const { dataDir } = shop.services.settings;
    const restarted = await testApi({ DATABASE_URL: database.url, BELFRY_DATA_DIR: dataDir });
    const paths = [...texts, `/incidents/${id}`];
    for (const api of [shop, restarted]) {
      for (const path of paths) expect(await get(api, path), path).toContain('Checkout fails');
      expect((await api.app.inject({ url: `/incidents/${id}`, headers: { host } })).body).toContain(
        'Checkout fails',
      );
      expect(await widget(api)).toMatchObject({ status: 'MAJOR_OUTAGE', asOf: null });
      const picture = await api.app.inject(`/status/shop/${image.path}`);
      expect(picture.rawPayload.subarray(1, 4).toString()).toBe('PNG');
      const oldLink = await api.app.inject({ url: '/history', headers: { host: 'old.example.com' } });
      expect(oldLink.headers.location).toMatch(/\/\/status\.example\.com.*\/history$/);

      const marked = [...paths, '/badge.svg'];
      for (const path of marked) expect(await get(api, path), path).not.toMatch(/as.of/i);
      api.services.clock.advance(61_000);
      for (const path of marked) expect(await get(api, path), path).toMatch(/as.of/i);
      const age = api.services.clock.now().getTime() - Date.parse((await widget(api)).asOf);
      expect(age).toBeGreaterThan(MINUTE_MS);
    }
    // Only the database could tell that there is no such project.
    expect((await restarted.app.inject('/status/other')).statusCode).toBeGreaterThanOrEqual(500);

    await database.comeBack();
    for (const api of [shop, restarted]) await expect.poll(async () => (await widget(api)).asOf).toBeNull();
  },
);

it('answers a crowd from memory, compressed, with a tag that changes only with the page', async () => {
  const shop = await testShop();
  const ask = (headers = {}) => shop.app.inject({ url: '/status/shop', headers });
  const { body, headers } = await ask();
  await widget(shop);
  expect(headers['cache-control']).toContain('stale-if-error=');
  expect(gunzipSync((await ask({ 'accept-encoding': 'br;q=0, gzip' })).rawPayload).toString()).toBe(body);
  expect(brotliDecompressSync((await ask({ 'accept-encoding': 'gzip, br' })).rawPayload).toString()).toBe(
    body,
  );

  const revalidate = () => ask({ 'if-none-match': `"other", ${headers.etag}` });
  await shop.open({ title: 'Secret', internal: true });
  expect(await revalidate()).toMatchObject({ statusCode: 304, body: '' });

  // Nor do made-up addresses reach the database, or files get rendered again.
  const editions = editionsOf(shop.services);
  const content = vi.spyOn((await editions.find('shop'))!, 'content');
  await shop.services.pool.query('ALTER TABLE "Incident" RENAME TO "Away"');
  for (const answer of await Promise.all(Array.from({ length: 50 }, () => ask())))
    expect(answer.body).toBe(body);
  for (const path of [`/shop/incidents/${crypto.randomUUID()}`, '/shop/history/2001-01', '/other'])
    expect((await shop.app.inject(`/status${path}`)).statusCode).toBe(404);
  expect(content).not.toHaveBeenCalled();
  await shop.services.pool.query('ALTER TABLE "Away" RENAME TO "Incident"');

  await shop.open();
  expect((await revalidate()).body).toContain('Checkout fails');
});

it('reads again only the parts that a change touches, and all of them on a new day', async () => {
  const shop = await testShop();
  const { clock } = shop.services;
  clock.set('2031-01-10T12:00:00Z');
  const old = await shop.open({ title: 'Long ago' });
  await shop.update(old, { status: 'RESOLVED' });
  clock.set('2031-06-10T12:00:00Z');
  const id = await shop.open();
  const keeper = keepCurrent(shop);
  await caughtUp(shop);
  await keeper.stop();

  async function staleParts() {
    const edition = (await editionsOf(shop.services).find('shop'))!;
    return [...edition.parts.keys()].filter((key) => edition.isStale(key)).sort();
  }
  await shop.update(id);
  const touched = ['feeds', 'front', 'history', `incident:${id}`, 'month:2031-06', 'uptime', 'uptime:2031'];
  expect(await staleParts()).toEqual(touched);

  // An incident that moves leaves its month.
  await shop.mutate('incidentEdit', { incident: old, startedAt: '2030-12-05T12:00:00Z' });
  expect(await get(shop, '/history/2031-01')).not.toContain('Long ago');
  expect(await get(shop, '/history/2030-12')).toContain('Long ago');

  clock.advance(21 * DAY_MS);
  expect((await shop.app.inject('/status/shop/history/2031-07')).statusCode).toBe(200);
});

it('counts a lasting outage into the uptime without any change', async () => {
  const shop = await testShop();
  const uptime = async () => JSON.parse(await get(shop, '/widget.json')).components[0].uptime;
  shop.services.clock.advance(DAY_MS);
  await shop.open(affecting({ api: 'MAJOR_OUTAGE' }));
  const before = await uptime();
  shop.services.clock.advance(30 * MINUTE_MS);
  expect(await uptime()).toBeLessThan(before);
});

it('follows changes by any writer, and keeps nothing of what was retracted, renamed or deleted', async () => {
  const shop = await testShop();
  const { db } = shop.services;
  keepCurrent(shop);
  const id = await shop.open({ title: 'Wrongly said' });
  const paths = [...texts, `/incidents/${id}`];
  for (const path of paths) expect(await get(shop, path), path).toContain('Wrongly said');
  expect(shelved(shop)).toContain('Wrongly said');

  await db.incident.update({ where: { id }, data: { retractedAt: new Date() } });
  await expect.poll(() => shelved(shop)).not.toContain('Wrongly said');
  for (const path of paths) expect(await get(shop, path), path).not.toContain('Wrongly said');

  await db.project.updateMany({ data: { slug: 'store' } });
  await expect.poll(async () => (await shop.app.inject('/status/shop')).statusCode).toBe(404);
  expect((await shop.app.inject('/status/store')).body).toContain('store/history');

  await shop.mutate('projectDelete', { project: 'store', confirmation: 'store' });
  await expect.poll(() => shelved(shop)).toBe('{}');
  expect((await shop.app.inject('/status/store')).statusCode).toBe(404);
});

it('misses no change that commits after a later one', async () => {
  const shop = await testShop();
  const [first, second] = [await shop.open(), await shop.open()];
  await get(shop, `/incidents/${first}`);
  await shop.services.db.$transaction(async (tx) => {
    await tx.incident.update({ where: { id: first }, data: { title: 'Slow to commit' } });
    await shop.update(second, { body: 'Quick to commit' });
    expect(await get(shop)).toContain('Quick to commit');
  });
  await expect.poll(() => get(shop, `/incidents/${first}`)).toContain('Slow to commit');
});

it('stays up with a data folder that cannot be written, and saves the edition once it can', async () => {
  const file = join(scratchFolder(), 'not-a-folder');
  writeFileSync(file, '');
  const database = await breakableDatabase();
  const shop = await testShop({ DATABASE_URL: database.url, BELFRY_DATA_DIR: file });
  await get(shop);
  const id = await shop.open();
  const paths = [...texts, `/incidents/${id}`];
  for (const path of paths) expect(await get(shop, path), path).toContain('Checkout fails');
  expect(shop.services.logged.filter(({ msg }) => msg === 'edition_not_saved')).toHaveLength(1);

  database.stop();
  shop.services.clock.advance(61_000);
  for (const path of paths) expect(await get(shop, path), path).toContain('Checkout fails');

  rmSync(file);
  await database.comeBack();
  keepCurrent(shop);
  await expect.poll(() => shelved(shop)).toContain(`incident%3A${id}.json`);
});

it('serves what is whole of a damaged data folder, and mends the rest', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => undefined);
  onTestFinished(() => void vi.restoreAllMocks());
  const database = await breakableDatabase();
  const shop = await testShop({ DATABASE_URL: database.url });
  const other = await shop.mutate('projectCreate', { slug: 'other', name: 'Other' }, 'project { id }');
  await shop.open();
  const keeper = keepCurrent(shop);
  await caughtUp(shop);
  await shop.app.inject('/status/other');
  await keeper.stop();

  const { settings } = shop.services;
  const editions = join(settings.dataDir, 'editions');
  const parts = join(editions, (await editionsOf(shop.services).find('shop'))!.label.id, 'parts');
  writeFileSync(join(editions, other.project.id, 'label.json'), 'null');
  writeFileSync(join(parts, 'history.json'), '{"kind":"hist');
  writeFileSync(join(parts, '.draft-1'), 'Half written');
  rmSync(join(parts, 'uptime.json'));
  database.stop();

  const restarted = await testApi({ DATABASE_URL: database.url });
  const statuses = () =>
    Promise.all(
      ['shop', 'shop/history', 'shop/uptime', 'other'].map(
        async (path) => (await restarted.app.inject(`/status/${path}`)).statusCode,
      ),
    );
  expect(await statuses()).toEqual([200, 503, 503, 503]);
  expect(shelved(shop)).not.toContain('Half written');
  await expect(writeMirror(settings, 'shop', scratchFolder())).rejects.toThrow('is damaged');
  await database.comeBack();
  await expect.poll(statuses).toEqual([200, 200, 200, 200]);

  // A process that is running writes it again too.
  await expect.poll(() => shop.services.databaseWatch.answers()).toBe(true);
  keepCurrent(shop);
  await caughtUp(shop);
  writeFileSync(join(parts, 'history.json'), '');
  expect(await get(shop, '/history')).toContain('Checkout fails');
  await expect.poll(() => filesIn(parts)['history.json']).toContain('Checkout fails');
});

it('drops what was retracted while it was cut off before it reads its history again', async () => {
  const database = await breakableDatabase();
  const shop = await testShop({ DATABASE_URL: database.url });
  const image = await upload(shop, 'red');
  const id = await shop.open({ title: 'Wrongly said', body: image.markdown });
  const other = await shop.open();
  const keeper = keepCurrent(shop);
  await caughtUp(shop);
  await keeper.stop();
  const editions = editionsOf(shop.services);
  const edition = (await editions.find('shop'))!;

  database.stop();
  editions.doubt();
  await get(shop);
  const { db } = await testServices({ DATABASE_URL: database.directUrl });
  await db.incident.update({ where: { id }, data: { retractedAt: new Date() } });
  await database.comeBack();

  await expect.poll(() => get(shop)).not.toContain('Wrongly said');
  expect(edition.isStale(`incident:${other}`)).toBe(true);
  expect(shelved(shop)).not.toMatch(/Wrongly said|image\/png/);
  expect((await shop.app.inject(`/status/shop/${image.path}`)).statusCode).toBe(404);
});

it('shows a notice as text until it is cleared, and refuses a bad one', async () => {
  vi.spyOn(console, 'log').mockImplementation(() => undefined);
  onTestFinished(() => void vi.restoreAllMocks());
  const shop = await testShop();
  const settings = { ...shop.services.settings, databaseUrl: null };
  const second = await testApi({ DATABASE_URL: shop.services.settings.databaseUrl! });
  await get(second);
  await get(shop);
  await widget(shop);

  const text = `<b>Störung</b> ${'€'.repeat(980)}`;
  await postNotice(settings, 'shop', text);
  await expect.poll(async () => (await widget(shop)).notice).toBe(text);
  expect(await get(shop)).toContain('&#60;b&#62;Störung');
  await expect.poll(() => get(second)).toContain('Störung');
  await expect(postNotice(settings, 'shop', ' ')).rejects.toThrow('cannot be empty');
  await expect(postNotice(settings, 'shop', 'x'.repeat(1001))).rejects.toThrow('at most 1,000');
  await expect(postNotice(settings, '../shop', 'Hello')).rejects.toThrow('no page of a project');

  await shop.open();
  expect(await get(shop, '/history')).toContain('Störung');
  await postNotice(settings, 'shop', null);
  await expect.poll(() => get(shop)).not.toContain('Störung');
});
