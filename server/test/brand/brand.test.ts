import { join } from 'node:path';
import { expect, test } from 'vitest';
import { brandOf } from '../../src/brand/brand.ts';
import { applyConfig } from '../../src/config/apply.ts';
import { folder, load } from '../config/files.ts';
import { siteOf } from '../page/site.ts';
import { testShop } from '../status/shop.ts';
import { project, testWorld } from '../support/world.ts';
import { canvas, upload } from './pictures.ts';

test('an admin sets a brand, which is checked, audited and shown in mail on the own domain', async () => {
  const world = await testWorld({ env: { BELFRY_PUBLIC_URL: 'https://belfry.example.com/tools' } });
  const api = { app: { inject: (call) => world.app.inject({ ...call, url: `/tools${call.url}` }) } };
  const [logo, darkLogo] = [await upload(api, 'black', 'logo'), await upload(api, 'white', 'logo')];

  const wrong = { accent: 'red;x', siteUrl: 'javascript:alert(1)', supportUrl: 'help', css: '@import "a";' };
  const { userErrors } = await world.attempt('brandUpdate', { project, ...wrong });
  expect(userErrors.map(({ field }) => field[0])).toEqual(Object.keys(wrong));
  expect((await world.attempt('brandUpdate', { project, logo: 'other.png' })).userErrors).toMatchObject([
    { code: 'NOT_FOUND', field: ['logo'] },
  ]);

  const footer = 'Shop Ltd <b> · [Terms](https://example.com/terms)';
  await world.mutate('brandUpdate', {
    project,
    logo: logo.name,
    darkLogo: darkLogo.name,
    accent: '#FD0',
    footer,
  });
  await world.mutate('brandUpdate', { project, supportUrl: 'help@example.com', introduction: '' });
  const { brand, auditLog } = (
    await world.gql(`{ project(slug: "shop") {
      brand { logo accent supportUrl introduction } auditLog(first: 2) { nodes { action details { field value } } } } }`)
  ).project;
  expect(brand).toEqual({
    logo: logo.name,
    accent: '#ffdd00',
    supportUrl: 'mailto:help@example.com',
    introduction: null,
  });
  expect(auditLog.nodes[1].details).toContainEqual({ field: 'accent', value: '"#FD0"' });

  await world.mutate('hostnameSet', { project, hostname: 'status.example.com' });
  await world.subscribe('reader@example.com');
  await world.settled((await world.open({ body: 'See [this](https://example.com/this).' })).event);
  const [mail] = world.smtp.mailsTo('reader@example.com');
  const { html, text } = await mail.parse();
  expect(html).toContain(`src="https://status.example.com/${logo.path}" alt="Shop" width="120" height="40"`);
  expect(html).toContain(`class="dark-logo" src="https://status.example.com/${darkLogo.path}"`);
  expect(html).toContain('background:#ffdd00;color:#000000');
  expect(html).toMatch(/href="https:\/\/example.com\/this" style="color:#7\w{3}00"/);
  expect(html).toContain('Shop Ltd &lt;b&gt;');
  expect(text).toContain(
    'Terms (https://example.com/terms)\n\nSupport: help@example.com\n\nYou get this mail',
  );
  expect(html + text + mail.header('List-Unsubscribe')).not.toContain('belfry.example.com');

  const { brandPreview } = await world.gql(
    '{ brandPreview(input: { project: "shop", accent: "#123456" }) { page mail } }',
  );
  expect(brandPreview.mail).toContain('background:#123456');
  expect(brandPreview.page).toContain('--accent-fill: #123456');
  expect(brandPreview.mail).toContain(logo.path);
  expect((await world.services.db.brand.findFirstOrThrow()).accent).toBe('#ffdd00');
});

test('a logo stands on white in the dark scheme, unless there is a dark one', async () => {
  const shop = await testShop();
  const { name, path } = await upload(shop, 'black', 'logo');
  async function inTheDark() {
    const site = await siteOf(shop, {}, ['front']);
    return [
      site['index.html'].includes('<picture class="plated">'),
      JSON.parse(site['widget.json']).brand.dark.logo,
    ];
  }

  await shop.mutate('brandUpdate', { project, logo: name });
  expect(await inTheDark()).toEqual([true, null]);
  await shop.mutate('brandUpdate', { project, darkLogo: name });
  expect(await inTheDark()).toEqual([false, path]);
});

test('the configuration file declares a brand with its files, and a host name', async () => {
  const shop = await testShop();
  const { db } = shop.services;
  const where = folder();
  const toml = `[projects.shop]\nhostname = "status.example.com"\nbrand = { logo = "logo.png", accent = "#0a6b4f" }`;
  const logoAfterStart = async (color: string) => {
    await canvas(color).toFile(join(where, 'logo.png'));
    await applyConfig(shop.services, await load(toml, {}, where));
    return (await brandOf(db, (await db.project.findFirstOrThrow()).id)).logo!.path;
  };

  await expect(load(toml, {}, where)).rejects.toThrow(
    /projects\.shop\.brand\.logo: Cannot read .*logo\.png \(ENOENT\)/,
  );
  await expect(load('[projects.shop.brand]\nacent = 1\nfavicon = "belfry.toml"')).rejects.toThrow(
    /nearest is "accent[^]*favicon: This is not an image/i,
  );

  await shop.mutate('brandUpdate', { project, footer: 'By hand' });
  expect(await logoAfterStart('red')).not.toBe(await logoAfterStart('blue'));
  expect((await shop.gql('{ project(slug: "shop") { url brand { footer declared } } }')).project).toEqual({
    url: expect.stringContaining('//status.example.com'),
    brand: { footer: null, declared: true },
  });
  for (const mutation of ['brandUpdate', 'hostnameSet'])
    expect((await shop.attempt(mutation, { project })).userErrors).toMatchObject([{ code: 'NOT_ALLOWED' }]);

  await applyConfig(shop.services, await load('[projects.shop]'));
  await shop.mutate('brandUpdate', { project, footer: 'By hand' });
  expect((await db.brand.findFirstOrThrow()).accent).toBe('#0a6b4f');
});
