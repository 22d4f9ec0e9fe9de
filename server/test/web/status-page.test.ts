import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { affecting, testShop } from '../status/shop.ts';

describe('the status page', () => {
  it('shows components and public incidents at the anchors that messages link to, in the zone of the project', async () => {
    const shop = await testShop();
    await shop.mutate('projectUpdate', { project: 'shop', timeZone: 'Europe/London' });
    shop.services.clock.set('2026-07-01T07:00:00Z');
    const past = await shop.open({ title: 'Slow search' });
    await shop.update(past, { status: 'RESOLVED' });
    const open = await shop.open({ body: 'Orders **fail**.', ...affecting({ api: 'PARTIAL_OUTAGE' }) });

    const { body } = await shop.app.inject('/status/shop');
    const parts = [
      `id="incident-${open}"`,
      '<strong>fail</strong>',
      'Past incidents',
      `id="incident-${past}"`,
    ];
    expect(body).toMatch(new RegExp(parts.join('[^]*')));
    expect(body).toMatch(/API\s*<span class="state partial_outage">Partial outage/);
    expect(body).toContain('1 Jul 2026, 08:00 BST (Europe/London)');
  });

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

  it("speaks the project's language, and puts a postmortem above its incident's updates", async () => {
    const shop = await testShop();
    await shop.mutate('projectUpdate', { project: 'shop', language: 'de-AT' });
    const incident = await shop.open({ rootCause: 'Secret' });
    await shop.update(incident, { status: 'RESOLVED' });
    await shop.services.db.incident.updateMany({
      data: { postmortem: 'A *full* disk.', postmortemAt: new Date() },
    });

    const { body } = await shop.app.inject('/status/shop');
    expect(body).toMatch(/lang="de"[^]*Alle Systeme in Betrieb[^]*Schwer[^]*<em>full<\/em>[^]*Behoben/);
    expect(body).not.toContain('Secret');
  });

  it('has a feed with an entry for each public incident, the one changed last first', async () => {
    const shop = await testShop();
    const first = await shop.open({ title: 'A < B & C\uFFFF', body: '**Bold** <b>' });
    const second = await shop.open();
    await shop.open({ title: 'Secret', internal: true });
    shop.services.clock.advance(60_000);
    await shop.update(first, { status: 'RESOLVED' });
    await shop.update(second, { body: 'Secret', internal: true });

    const { body } = await shop.app.inject('/status/shop/feed.atom');
    expect(body.match(/(?<=#incident-)[\w-]+/g)).toEqual([first, second]);
    expect(body).toContain('<title>A &#60; B &#38; C\uFFFD</title>');
    expect(body).toContain('&#60;strong&#62;Bold&#60;/strong&#62; &#38;lt;b&#38;gt;');
    expect(body).not.toContain('Secret');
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
      const manifest = await app.inject(/rel="manifest" href="(.+?)"/.exec(body)![1]);
      expect(manifest.json()).toMatchObject({ display: 'standalone', start_url: '/status/shop' });
    }
  });

  it('is not found for an unknown or malformed slug', async () => {
    const shop = await testShop();
    for (const slug of ['nope', '%00'])
      expect((await shop.app.inject(`/status/${slug}`)).statusCode).toBe(404);
  });
});
