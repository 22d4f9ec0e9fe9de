import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { writeMirror } from '../../../src/cli/page/mirror.ts';
import { postNotice } from '../../../src/cli/page/notice.ts';
import { applyConfig } from '../../../src/config/apply.ts';
import { loadConfig } from '../../../src/config/load.ts';
import { editionsOf } from '../../../src/page/editions/editions.ts';
import { Copy } from '../../../src/page/mirror/copy.ts';
import { folderTarget } from '../../../src/page/mirror/folder.ts';
import { keepMirrors } from '../../../src/page/mirror/keeper.ts';
import { MINUTE_MS } from '../../../src/platform/time.ts';
import { upload } from '../../brand/pictures.ts';
import { testShop } from '../../status/shop.ts';
import { startBucket } from '../../support/bucket.ts';
import { breakableDatabase } from '../../support/database-link.ts';
import { filesIn, scratchFolder } from '../../support/folders.ts';

const project = 'shop';

beforeEach(() => {
  for (const method of ['log', 'error'] as const)
    vi.spyOn(console, method).mockImplementation(() => undefined);
  return () => void vi.restoreAllMocks();
});

async function mirroredShop(env: Record<string, string> = {}) {
  const bucket = await startBucket();
  onTestFinished(bucket.stop);
  const shop = await testShop(env);
  function startKeeping() {
    const parts = [editionsOf(shop.services).keepCurrent(), keepMirrors(shop.services, async () => true)];
    const stop = async () => void (await Promise.all(parts.map((part) => part.stop())));
    onTestFinished(stop);
    return stop;
  }
  const fields =
    'mirrorUrl mirror { url currentAt failure declared bucket { url } } warnings { code message }';
  const shown = async () => (await shop.gql(`{ project(slug: "shop") { ${fields} } }`)).project;
  const inBucket = () => [...bucket.objects.values()].map(({ body }) => body).join();
  return { ...shop, bucket, startKeeping, shown, inBucket };
}

it('keeps a bucket current, writes only what changed, and takes back what is retracted', async () => {
  const shop = await mirroredShop();
  const { bucket } = shop;
  const { db, clock, settings } = shop.services;
  bucket.objects.set('site/CNAME', { body: Buffer.from('not ours') });
  const past = await shop.open({ title: 'Slow search' });
  await shop.update(past, { status: 'RESOLVED' });
  const stop = shop.startKeeping();
  const place = { ...bucket.settings, url: `${bucket.settings.url}/site/` };
  await shop.mutate('mirrorSet', { project, url: 'https://mirror.example.com/', bucket: place });

  await expect.poll(() => bucket.text(`site/incidents/${past}/index.html`)).toContain('Slow search');
  await expect.poll(shop.shown).toMatchObject({
    mirrorUrl: 'https://mirror.example.com',
    mirror: { failure: null, currentAt: expect.any(String) },
  });
  expect(bucket.objects.get('site/index.html')).toMatchObject({
    type: 'text/html; charset=utf-8',
    cacheControl: expect.stringContaining('max-age=0'),
  });
  for (const path of ['index.html', 'badge.svg', 'feed.atom', 'api/v2/summary.json'])
    expect(bucket.text(`site/${path}`), path).toMatch(/as.of/i);
  expect(
    JSON.stringify([
      await db.mirror.findMany(),
      await db.auditEntry.findMany({ omit: { id: true } }),
      filesIn(settings.dataDir),
    ]),
  ).not.toContain(place.secretAccessKey);

  bucket.changes.length = 0;
  const id = await shop.open({ title: 'Wrongly said' });
  await expect.poll(() => bucket.text(`site/incidents/${id}.html`)).toContain('Wrongly said');
  await db.incident.update({ where: { id }, data: { retractedAt: new Date() } });
  await expect.poll(shop.inBucket).not.toContain('Wrongly said');
  expect(bucket.changes.join()).not.toContain(past);

  const asOf = () => Date.parse(JSON.parse(bucket.text('site/widget.json')).asOf);
  const before = asOf();
  clock.advance(6 * MINUTE_MS);
  await expect.poll(asOf).toBeGreaterThan(before + 5 * MINUTE_MS);

  // Another worker takes over, and finds in the bucket what there is to remove.
  await stop();
  await db.incident.delete({ where: { id: past } });
  shop.startKeeping();
  await expect.poll(() => [...bucket.objects.keys()].join()).not.toContain(past);

  await shop.mutate('mirrorRemove', { project });
  await expect.poll(() => db.mirror.count()).toBe(0);
  expect([...bucket.objects.keys()]).toEqual(['site/CNAME']);
});

it('shows why a bucket refuses, and recovers', async () => {
  const shop = await mirroredShop();
  const { bucket } = shop;
  const failure = async () => (await shop.shown()).mirror.failure;
  shop.startKeeping();
  const mistakes = {
    SignatureDoesNotMatch: { secretAccessKey: 'wrong' },
    AuthorizationHeaderMalformed: { region: null },
    NoSuchBucket: { url: `${bucket.settings.url}-other` },
  };
  for (const [code, mistake] of Object.entries(mistakes)) {
    await shop.mutate('mirrorSet', { project, bucket: { ...bucket.settings, ...mistake } });
    await expect.poll(async () => String(await failure())).toContain(code);
  }
  expect((await shop.shown()).warnings).toContainEqual({
    code: 'MIRROR_FAILING',
    message: expect.stringContaining('NoSuchBucket'),
  });

  await shop.mutate('mirrorSet', { project, bucket: { ...bucket.settings, secretAccessKey: null } });
  await expect.poll(async () => (await shop.shown()).mirror.currentAt).not.toBeNull();
  bucket.state.isDenying = true;
  await shop.open();
  await expect.poll(async () => String(await failure())).toContain('AccessDenied');
  bucket.state.isDenying = false;
  shop.services.clock.advance(10_000);
  await expect.poll(failure).toBeNull();
  expect(bucket.text('index.html')).toContain('Checkout fails');
});

it('leaves no file in a bucket that is emptied in mid-write, then refuses, and is removed meanwhile', async () => {
  const shop = await mirroredShop();
  const { objects, state, settings } = shop.bucket;
  shop.startKeeping();
  await shop.mutate('mirrorSet', { project, bucket: settings });
  await expect.poll(async () => (await shop.shown()).mirror.currentAt).not.toBeNull();

  const storing = vi.spyOn(objects, 'set').mockImplementation((path, object) => {
    if (path === 'index.html') {
      storing.mockRestore();
      objects.clear();
      state.isDenying = true;
    }
    return Map.prototype.set.call(objects, path, object);
  });
  await shop.open();
  await expect.poll(async () => String((await shop.shown()).mirror.failure)).toContain('AccessDenied');
  expect(objects.has('index.html')).toBe(true);

  await shop.mutate('mirrorRemove', { project });
  state.isDenying = false;
  shop.services.clock.advance(MINUTE_MS);
  await expect.poll(() => shop.services.db.mirror.count()).toBe(0);
  expect([...objects.keys()]).toEqual([]);
});

it('refuses a place that is malformed, private or not on offer', async () => {
  const shop = await mirroredShop({ BELFRY_ALLOW_PRIVATE_TARGETS: '' });
  const bucket = { ...shop.bucket.settings, url: 'https://s3.example.com/status' };
  const wrong: [object, string[] | null][] = [
    [{}, null],
    [{ folder: true, bucket }, null],
    [{ folder: true }, ['folder']],
    [{ bucket: shop.bucket.settings }, ['bucket', 'url']],
    [{ bucket: { ...bucket, url: 'https://s3.example.com/status?acl' } }, ['bucket', 'url']],
    [{ bucket: { ...bucket, accessKeyId: 'a, b' } }, ['bucket', 'accessKeyId']],
    [{ bucket: { ...bucket, secretAccessKey: null } }, ['bucket', 'secretAccessKey']],
    [{ bucket, url: 'javascript:alert(1)' }, ['url']],
  ];
  for (const [input, field] of wrong)
    expect(
      (await shop.attempt('mirrorSet', { project, ...input })).userErrors,
      JSON.stringify(input),
    ).toMatchObject([{ field }]);
  expect(await shop.services.db.mirror.count()).toBe(0);
});

it("keeps the folder that the configuration file asks for, fills it again if emptied, and empties a deleted project's", async () => {
  const env = { BELFRY_MIRROR_DIR: scratchFolder(), BELFRY_CONFIG: join(scratchFolder(), 'belfry.toml') };
  const shop = await mirroredShop(env);
  const { services } = shop;
  const folder = join(env.BELFRY_MIRROR_DIR, 'shop');
  async function declare(lines: string, variables: Record<string, string> = env) {
    writeFileSync(env.BELFRY_CONFIG, `[projects.shop]\nname = "Shop"\n${lines}`);
    await applyConfig(services, (await loadConfig(services.settings, variables))!);
  }
  await expect(declare('mirror.folder = "/etc"')).rejects.toThrow('projects.shop.mirror.folder');
  await expect(declare('mirror.folder = true', {})).rejects.toThrow('BELFRY_MIRROR_DIR');

  shop.startKeeping();
  const { url, region, accessKeyId, secretAccessKey: SECRET } = shop.bucket.settings;
  const fields = `url = "${url}", region = "${region}", accessKeyId = "${accessKeyId}", secretAccessKey = "\${SECRET}"`;
  await declare(`mirror.bucket = { ${fields} }`, { SECRET });
  await expect.poll(() => shop.bucket.text('index.html')).toContain('Shop');

  await declare('mirror.folder = true');
  await expect.poll(() => filesIn(folder)['uptime/index.html']).toBeDefined();
  expect(shop.bucket.objects.size).toBe(0);
  expect((await shop.attempt('mirrorRemove', { project })).userErrors).toMatchObject([
    { code: 'NOT_ALLOWED' },
  ]);

  await expect.poll(async () => (await shop.shown()).mirror.currentAt).not.toBeNull();
  await expect.poll(() => rmSync(folder, { recursive: true })).toBeUndefined();
  await shop.open();
  await expect.poll(() => filesIn(folder)['index.html'] ?? '').toContain('Checkout fails');

  await services.db.declaration.deleteMany();
  await shop.mutate('projectDelete', { project, confirmation: project });
  await expect.poll(() => filesIn(folder)).toEqual({});
});

it('writes a folder by command, with the database or without, and carries a notice to the mirror', async () => {
  const database = await breakableDatabase();
  const shop = await mirroredShop({ DATABASE_URL: database.url });
  const { settings, db } = shop.services;
  const folder = join(scratchFolder(), 'new');
  const gone = await shop.open({ title: 'Soon gone' });
  await shop.open({ title: 'Secret', internal: true });
  await writeMirror(settings, 'shop', folder);
  expect(filesIn(folder)['index.html']).toContain('Soon gone');

  writeFileSync(join(folder, 'CNAME'), 'not ours');
  await db.incident.delete({ where: { id: gone } });
  await writeMirror(settings, 'shop', folder);
  expect(JSON.stringify(filesIn(folder))).not.toMatch(new RegExp(`Soon gone|Secret|${gone}`));
  expect(filesIn(folder).CNAME).toBe('not ours');
  await expect(writeMirror(settings, 'nope', folder)).rejects.toThrow('no project');
  await shop.mutate('projectCreate', { slug: 'blog', name: 'Blog' });
  await expect(writeMirror(settings, 'blog', folder)).rejects.toThrow('another project');

  await shop.open();
  await shop.mutate('mirrorSet', { project, bucket: shop.bucket.settings });
  const stop = shop.startKeeping();
  await expect.poll(async () => (await shop.shown()).mirror.currentAt).not.toBeNull();
  await stop();
  database.stop();

  await postNotice(settings, 'shop', 'Our database is down.');
  expect(shop.bucket.text('index.html')).toMatch(/Our database is down[^]*Checkout fails/);
  await writeMirror(settings, 'shop', folder);
  expect(filesIn(folder)['index.html']).toMatch(/Our database is down[^]*Checkout fails/);
  await postNotice(settings, 'shop', null);
  expect(shop.inBucket()).not.toContain('Our database is down');

  const later = new Date(Date.now() + 60 * MINUTE_MS).toISOString();
  shop.bucket.objects.set('.belfry/as-of.txt', { body: Buffer.from(later) });
  await expect(postNotice(settings, 'shop', 'From an old machine.')).rejects.toThrow('It is newer');
});

it("removes nothing outside a mirror, whatever the mirror's lists say", async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, '.belfry'));
  const owner = { id: 'id', slug: 'shop' };
  writeFileSync(join(folder, '.belfry/index.json'), JSON.stringify({ ...owner, lists: ['00'] }));
  writeFileSync(join(folder, '.belfry/00.json'), JSON.stringify({ front: { 'a/../../outside': '' } }));
  await expect(Copy.open(folderTarget(folder), owner)).rejects.toThrow('not one that Belfry wrote');
});

it('copies an image byte for byte, and removes it with the text that showed it', async () => {
  const shop = await mirroredShop();
  const image = await upload(shop, 'red');
  const id = await shop.open({ body: image.markdown });
  shop.startKeeping();
  await shop.mutate('mirrorSet', { project, bucket: shop.bucket.settings });
  await expect.poll(() => shop.bucket.objects.get(image.path)?.type).toBe('image/png');
  const { rawPayload } = await shop.app.inject(`/status/shop/${image.path}`);
  expect(shop.bucket.objects.get(image.path)!.body).toEqual(rawPayload);

  await shop.services.db.incident.update({ where: { id }, data: { retractedAt: new Date() } });
  await expect.poll(() => shop.bucket.objects.has(image.path)).toBe(false);
});
