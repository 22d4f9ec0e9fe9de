import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { affecting, testShop } from '../status/shop.ts';

describe('the status page', () => {
  it('shows nothing internal, and is not all green during an incident on the whole project', async () => {
    const shop = await testShop();
    await shop.open({
      title: 'Secret',
      body: 'Secret',
      internal: true,
      ...affecting({ db: 'MAJOR_OUTAGE' }),
    });
    expect((await shop.app.inject('/status/shop')).body).toContain('All systems operational');

    await shop.update(await shop.open(), { body: 'Secret', internal: true });
    shop.services.clock.advance(1000);
    expect((await shop.app.inject('/status/shop')).body).not.toMatch(
      /Secret|Major outage|All systems operational/,
    );
  });

  it("keeps users' text as text, under a policy that allows only its own stylesheet and widget", async () => {
    const shop = await testShop();
    const markup = '"><script>alert(1)</script>';
    await shop.mutate('projectUpdate', { project: 'shop', name: markup });
    await shop.mutate('componentUpdate', {
      project: 'shop',
      component: 'api',
      name: markup,
      description: markup,
    });
    await shop.open({
      title: markup,
      body: `${markup} [a](javascript:alert(1)) ![b](https://example.com/b.png)`,
    });

    const { body, headers } = await shop.app.inject('/status/shop');
    expect(body).toContain('alert(1)');
    expect(body).not.toMatch(/<script>|<img|href="javascript/);
    const hash = createHash('sha256')
      .update(/<style>([^]*)<\/style>/.exec(body)![1])
      .digest('base64');
    expect(headers['content-security-policy']).toContain(`default-src 'none'; style-src 'sha256-${hash}'`);
  });

  it('offers to follow only an open incident that subscribers were told of', async () => {
    const shop = await testShop();
    const told = await shop.open();
    await shop.update(await shop.open(), { status: 'RESOLVED' });
    const untold = await shop.open();
    await shop.services.db.incident.update({ where: { id: untold }, data: { announcementId: null } });

    const { body } = await shop.app.inject('/status/shop');
    expect(body.match(/(?<=subscribe\?incident=)[\w-]+/g)).toEqual([told]);
  });

  it('has the manifest that iOS asks for before it offers push', async () => {
    const { app } = await testShop();
    for (const url of ['/status/shop', '/status/shop/push']) {
      const { body, headers } = await app.inject(url);
      expect(headers['content-security-policy']).toContain("manifest-src 'self'");
      const manifest = await app.inject(
        new URL(/rel="manifest" href="(.+?)"/.exec(body)![1], `http://localhost${url}`).pathname,
      );
      expect(manifest.json()).toMatchObject({ display: 'standalone', start_url: '/status/shop' });
    }
  });

  it('is not found for an unknown or malformed slug', async () => {
    const shop = await testShop();
    for (const slug of ['nope', '%00'])
      expect((await shop.app.inject(`/status/${slug}`)).statusCode).toBe(404);
  });
});
