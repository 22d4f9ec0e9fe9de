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
    expect(body).toMatch(/API\s*<\/div>\s*<strong class="bad">Partial outage/);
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
    expect((await shop.app.inject('/status/shop')).body).not.toMatch(
      /Secret|Major outage|All systems operational/,
    );
  });

  it("keeps users' text as text, under a policy that allows only its own stylesheet", async () => {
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
    expect(body).not.toMatch(/<script|<img|href="javascript/);
    const hash = createHash('sha256')
      .update(/<style>([^]*)<\/style>/.exec(body)![1])
      .digest('base64');
    expect(headers['content-security-policy']).toContain(`default-src 'none'; style-src 'sha256-${hash}'`);
  });

  it('is not found for an unknown or malformed slug', async () => {
    const shop = await testShop();
    for (const slug of ['nope', '%00'])
      expect((await shop.app.inject(`/status/${slug}`)).statusCode).toBe(404);
  });
});
