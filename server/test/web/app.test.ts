import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fastify } from 'fastify';
import { describe, expect, it, onTestFinished } from 'vitest';
import { consoleRoutes } from '../../src/web/console.ts';
import { type TestApi, testApi } from '../support/api.ts';

async function statusCodes({ app }: TestApi, paths: string[]) {
  return Promise.all(paths.map(async (path) => (await app.inject(path)).statusCode));
}

describe('the app', () => {
  it("serves everything under the public URL's path, and health at the root too", async () => {
    const api = await testApi({ BELFRY_PUBLIC_URL: 'https://example.com/belfry' });
    await api.mutate('projectCreate', { slug: 'shop', name: 'Shop' });

    expect(await statusCodes(api, ['/belfry/status/shop', '/belfry/readyz', '/healthz'])).toEqual([
      200, 200, 200,
    ]);
    expect(await statusCodes(api, ['/status/shop', '/graphql', '/admin'])).toEqual([404, 404, 404]);
    for (const path of ['/belfry', '/belfry/']) {
      expect((await api.app.inject(path)).headers.location).toBe('/belfry/admin/');
    }
  });

  it("serves public pages under the hooks URL's path, and no console or API, in the public role", async () => {
    const api = await testApi({ BELFRY_HOOKS_URL: 'https://example.com/out' }, 'public');
    await api.services.db.project.create({ data: { slug: 'shop', name: 'Shop' } });

    expect(await statusCodes(api, ['/out/status/shop', '/readyz'])).toEqual([200, 200]);
    expect(await statusCodes(api, ['/', '/admin', '/graphql', '/out/graphql'])).toEqual([404, 404, 404, 404]);
  });

  it('is alive but not ready while the database fails, and keeps the cause to its log', async () => {
    const api = await testApi();
    await api.services.pool.query('DROP TABLE "Installation"; ALTER TABLE "Project" RENAME TO "Gone"');

    expect(await statusCodes(api, ['/healthz', '/readyz'])).toEqual([200, 503]);
    const page = await api.app.inject('/status/shop');
    expect(page.statusCode).toBe(500);
    expect(page.body).not.toContain('Project');
    expect(api.services.logged).toContainEqual(expect.objectContaining({ msg: 'http_failed' }));
  });

  it('routes a long token, and logs the route without it', async () => {
    const api = await testApi({ BELFRY_LOG_LEVEL: 'debug' });
    await api.app.inject(`/hooks/unsubscribe/${'secret'.repeat(100)}?more=secret`);

    await expect
      .poll(() => api.services.logged)
      .toContainEqual(expect.objectContaining({ route: '/hooks/unsubscribe/:token' }));
    expect(JSON.stringify(api.services.logged)).not.toContain('secret');
  });

  it('lets no other site read or frame the API, and loads no page from elsewhere', async () => {
    const { app } = await testApi();
    const { headers, body } = await app.inject({
      url: '/graphql',
      headers: { accept: 'text/html', origin: 'https://example.com' },
    });
    expect(headers).toMatchObject({ 'x-content-type-options': 'nosniff', 'x-frame-options': 'DENY' });
    expect(headers['access-control-allow-origin']).toBeUndefined();
    expect(body).not.toContain('<script');
  });
});

describe('the console', () => {
  it('is served for deep links with its base, and a missing asset is not a page', async () => {
    const folder = await mkdtemp(join(tmpdir(), 'belfry-console-'));
    onTestFinished(() => rm(folder, { recursive: true }));
    await mkdir(join(folder, 'assets'));
    await writeFile(
      join(folder, 'index.html'),
      '<html><head><script src="./assets/a.js"></script></head></html>',
    );
    await writeFile(join(folder, 'assets/a.js'), 'start()');
    const app = fastify().register((scope) => consoleRoutes(scope, folder), { prefix: '/belfry' });

    for (const path of ['/belfry/admin', '/belfry/admin/', '/belfry/admin/shop/incidents/1']) {
      const { body, headers } = await app.inject(path);
      expect(body).toContain('<head><base href="/belfry/admin/" /><script');
      expect(headers['cache-control']).toBe('no-cache');
    }
    const asset = await app.inject('/belfry/admin/assets/a.js');
    expect([asset.body, asset.headers['cache-control']]).toEqual([
      'start()',
      expect.stringContaining('immutable'),
    ]);
    expect((await app.inject('/belfry/admin/assets/old.js')).statusCode).toBe(404);
  });
});
