import { expect, test } from 'vitest';
import { project, testWorld } from '../support/world.ts';
import { upload } from './pictures.ts';

test('links in mail follow the host name, and they and the feeds still arrive after it has changed', async () => {
  const world = await testWorld({ env: { BELFRY_PUBLIC_URL: 'https://belfry.example.com' } });
  await world.subscribe('reader@example.com');
  await world.mutate('brandUpdate', { project, logo: (await upload(world, 'red', 'logo')).name });
  const chart = await upload(world, 'blue');

  async function arrival(link: string): Promise<number> {
    const { host, pathname, search } = new URL(link);
    const { statusCode, headers } = await world.app.inject({ url: pathname + search, headers: { host } });
    return statusCode === 302 ? arrival(headers.location!) : statusCode;
  }

  const sent: string[] = [];
  for (const hostname of [null, 'status.example.com', 'health.example.org', null]) {
    await world.mutate('hostnameSet', { project, hostname });
    await world.settled((await world.open({ body: chart.markdown })).event);
    const { html } = await world.smtp.mails.at(-1)!.parse();
    const links = html!.match(/https:[^"]+/g)!;
    expect(links).toHaveLength(5);
    expect(new Set(links.map((link) => new URL(link).host))).toEqual(
      new Set([hostname ?? 'belfry.example.com']),
    );

    const page = hostname ? `https://${hostname}` : 'https://belfry.example.com/status/shop';
    const files = ['feed.atom', 'maintenance.ics', 'api/v2/status.json', 'badge.svg', 'history'];
    sent.push(...links, ...files.map((file) => `${page}/${file}`));
    for (const link of sent) await expect.poll(() => arrival(link), { message: link }).toBe(200);
  }
});
