import { hostname } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { writeMirror } from '../../../src/cli/page/mirror.ts';
import { applyConfig } from '../../../src/config/apply.ts';
import { recheckViewers } from '../../../src/page/access/recheck.ts';
import { pruneViewers } from '../../../src/page/access/viewers.ts';
import { editionsOf } from '../../../src/page/editions/editions.ts';
import { readPublicPart } from '../../../src/page/editions/public-part.ts';
import { keepReporting } from '../../../src/page/editions/roll-call.ts';
import { DAY_MS, HOUR_MS } from '../../../src/platform/time.ts';
import { subscriberUrls } from '../../../src/audience/subscribers/links.ts';
import { hexOf } from '../../../src/ledger/recipients.ts';
import { load } from '../../config/files.ts';
import { testShop } from '../../status/shop.ts';
import { type TestApi, testApi } from '../../support/api.ts';
import { breakableDatabase } from '../../support/database-link.ts';
import { filesIn, scratchFolder } from '../../support/folders.ts';
import { OpenIdProvider } from '../../support/openid-provider.ts';
import { project, testWorld } from '../../support/world.ts';
import { askForLink, type Browser, browserOf, feedToken, signedIn } from './browser.ts';

const page = '/status/shop';
const reader = 'reader@customer.example';

const goPrivate = (api: TestApi, rules: object = {}) =>
  api.mutate('pageAccessSet', { project, access: 'PRIVATE', ...rules });
const status = async (browser: Browser, url = page, headers?: object) =>
  (await browser.get(url, headers)).statusCode;

it('lets in a listed address by a link that works once, for as long as it is listed', async () => {
  const world = await testWorld();
  const { incident } = await world.open();
  await goPrivate(world, { domains: ['@Customer.example'] });
  const browser = browserOf(world);

  const refusal = await browser.get(`${page}/incidents/${incident}`);
  expect(refusal.statusCode).toBe(401);
  expect(refusal.body).toContain(`value="incidents/${incident}"`);
  expect(refusal.body).not.toMatch(/Shop|Checkout/);
  expect((await browser.get(`${page}?lang=de`)).body).toContain('Diese Statusseite ist privat');
  expect(await browser.widget()).toBeNull();
  expect(await askForLink(world, browser, 'reader@sub.customer.example')).toBeUndefined();

  const link = (await askForLink(world, browser, reader, `incidents/${incident}`))!;
  // A mail scanner opens it first.
  expect((await browser.get(link)).cookies).toEqual([]);
  const entered = await browser.post(link);
  expect(entered.headers.location).toBe(`${page}/incidents/${incident}`);
  expect(entered.cookies).toMatchObject([{ httpOnly: true, sameSite: 'Lax' }]);
  expect((await browserOf(world).post(link)).statusCode).toBe(410);

  const seen = await browser.get(`${page}/api/v2/summary.json`);
  expect(seen.body).toContain('Checkout fails');
  expect(seen.headers['cache-control']).toBe('private, no-store');
  expect(seen.headers).not.toHaveProperty('access-control-allow-origin');
  expect(await browser.widget()).toMatchObject({ name: 'Shop' });
  expect(await browser.widget({ origin: 'https://elsewhere.example' })).toBeNull();
  expect(await browserOf(world).widget()).toBeNull();
  await world.update(incident, { body: 'We found it.' });
  expect((await browser.get(page)).body).toContain('We found it.');
  expect((await browser.get(page)).body).not.toMatch(/application\/(atom|rss)/);

  await world.mutate('projectCreate', { slug: 'blog', name: 'Blog' });
  await world.mutate('pageAccessSet', { project: 'blog', access: 'PRIVATE', addresses: [reader] });
  const borrowed = { cookie: `belfry_viewer_blog=${browser.cookies.belfry_viewer_shop}` };
  expect(await status(browserOf(world), '/status/blog', borrowed)).toBe(401);

  const offSite = (await askForLink(world, browser, reader, '/elsewhere.example'))!;
  expect((await browser.post(offSite)).headers.location).toBe(`${page}/`);
  const late = (await askForLink(world, browser, reader))!;
  world.services.clock.advance(HOUR_MS);
  expect((await browser.post(late)).statusCode).toBe(410);

  await goPrivate(world, { domains: [] });
  expect(await status(browser)).toBe(401);
  await goPrivate(world, { addresses: [reader] });
  expect(await status(browser)).toBe(200);
  world.services.clock.advance(30 * DAY_MS);
  expect(await status(browser)).toBe(401);
  await pruneViewers(world.services);
  expect(await world.services.db.viewerToken.count()).toBe(0);
});

it('takes feed tokens for reading until they are revoked, also on its own domain, and erases a viewer', async () => {
  const world = await testWorld();
  const host = 'status.example.com';
  await world.mutate('hostnameSet', { project, hostname: host });
  await goPrivate(world, { addresses: [reader] });
  const poller = browserOf(world, { headers: { host } });
  for (const path of ['/', '/history', '/feed.atom', '/badge.svg', `${page}/subscribe`, `${page}/push`])
    expect(await status(poller, path), path).toBe(401);

  const browser = await signedIn(world, reader, { headers: { host } });
  expect((await browser.get('/')).body).toContain('Your access');
  const [first, second] = [await feedToken(browser, 'One'), await feedToken(browser, 'Two')];
  const feed = await poller.get(`/feed.atom?token=${first}`);
  expect(feed.headers).toMatchObject({
    'cache-control': 'private, no-store',
    'access-control-allow-origin': '*',
  });
  expect(await status(poller, '/badge.svg', { authorization: `Bearer ${first}` })).toBe(200);
  expect(await poller.widget({ origin: 'https://intranet.example' }, `?token=${first}`)).toMatchObject({
    name: 'Shop',
  });
  expect(await status(poller, `${page}/subscribe?token=${first}`)).toBe(401);
  expect((await poller.get(`${page}/account?token=${first}`)).body).not.toContain(reader);
  expect(await status(poller, '/', { cookie: `belfry_viewer_shop=${first}` })).toBe(401);

  const { viewers } = (
    await world.gql(
      '{ project(slug: "shop") { viewers(search: "READER") { nodes { id feedTokens { id lastUsedAt } } } } }',
    )
  ).project;
  const [{ id: viewer, feedTokens }] = viewers.nodes;
  expect(feedTokens).toMatchObject([{ lastUsedAt: expect.any(String) }, { lastUsedAt: null }]);
  await browser.post(
    `${page}/account`,
    { revoke: feedTokens[0].id },
    { origin: 'https://elsewhere.example' },
  );
  expect(await status(poller, `/feed.atom?token=${first}`)).toBe(200);
  await browser.post(`${page}/account`, { revoke: feedTokens[0].id });
  expect(await status(poller, `/feed.atom?token=${first}`)).toBe(401);
  expect(await status(poller, `/feed.atom?token=${second}`)).toBe(200);
  await world.mutate('feedTokenRevoke', { feedToken: feedTokens[1].id });
  expect(await status(poller, `/feed.atom?token=${second}`)).toBe(401);

  await world.mutate('viewerErase', { viewer });
  expect(await status(browser, '/')).toBe(401);
  const { db } = world.services;
  expect(await db.recipient.count({ where: { address: reader } })).toBe(0);
  const log = JSON.stringify(await db.auditEntry.findMany(), (_key, value) =>
    typeof value === 'bigint' ? 0 : value,
  );
  expect(log).toContain('pageAccessSet');
  expect(log).not.toContain(reader);
});

it('lets in its members, its keys and its networks, and never takes a proxy for a visitor', async () => {
  const shop = await testShop({ BELFRY_TRUST_PROXY: '10.0.0.1/32' });
  await shop.mutate('projectCreate', { slug: 'blog', name: 'Blog' });
  await goPrivate(shop, { networks: ['10.0.0.0/8', '203.0.113.7', '2001:db8::/32'] });
  const from = (remoteAddress: string, headers = {}) => status(browserOf(shop, { remoteAddress, headers }));
  const outside = '198.51.100.1';

  expect(await from(outside, (await shop.memberOf(project, 'VIEWER')).headers)).toBe(200);
  expect(await from(outside, (await shop.memberOf('blog', 'ADMIN')).headers)).toBe(401);
  expect(await from(outside, { authorization: `Bearer ${await shop.keyFor(project, 'VIEWER', true)}` })).toBe(
    200,
  );
  expect(await from(outside, { authorization: `Bearer ${await shop.keyFor('blog', 'ADMIN')}` })).toBe(401);

  for (const ip of ['10.2.3.4', '::ffff:203.0.113.7', '2001:db8::5']) expect(await from(ip), ip).toBe(200);
  expect(await from('10.0.0.1', { 'x-forwarded-for': '203.0.113.7' })).toBe(200);
  const refused: [string, object][] = [
    [outside, {}],
    [outside, { 'x-forwarded-for': '203.0.113.7' }],
    ['10.0.0.1', {}],
    ['10.0.0.1', { 'x-forwarded-for': `203.0.113.7, ${outside}` }],
    ['10.0.0.2', { 'x-forwarded-for': outside }],
    ['10.2.3.4', { origin: 'https://elsewhere.example' }],
    ['10.2.3.4', { host: 'elsewhere.example' }],
  ];
  for (const [ip, headers] of refused)
    expect(await from(ip, headers), JSON.stringify([ip, headers])).toBe(401);

  for (const network of ['0.0.0.0/0', '10.1', 'office']) {
    const { userErrors } = await shop.attempt('pageAccessSet', { project, networks: [network] });
    expect(userErrors, network).toMatchObject([{ field: ['networks', '0'] }]);
  }
});

async function withProvider(shop: TestApi, rules: object) {
  const provider = await OpenIdProvider.start();
  onTestFinished(() => provider.close());
  const { issuer, clientId, clientSecret } = provider;
  await goPrivate(shop, { ...rules, signOn: { issuer, clientId, clientSecret } });
  provider.register(
    (await shop.gql('{ project(slug: "shop") { viewerRules { redirectUrl } } }')).project.viewerRules
      .redirectUrl,
  );

  async function signOn(email: string, email_verified = true, returnsIn?: Browser) {
    const browser = browserOf(shop);
    provider.accounts.set(email, { email, email_verified, groups: ['acme'] });
    const { headers } = await browser.get('/hooks/sign-on/shop?next=history');
    const answer = await (returnsIn ?? browser).get(await provider.signIn(headers.location!, email));
    return { browser, answer, code: answer.statusCode };
  }
  return { provider, signOn };
}

it('signs viewers in at their provider, which admits nobody by itself unless it is told to', async () => {
  const shop = await testShop();
  const { provider, signOn } = await withProvider(shop, { addresses: [reader] });
  const { issuer, clientId } = provider;
  const { browser: denied } = await signOn(reader);
  const scopeAt = async (url: string) =>
    new URL((await denied.get(url)).headers.location!).searchParams.get('scope');
  expect(await scopeAt('/hooks/sign-on/shop')).toContain('offline_access');
  expect(await scopeAt('/hooks/sign-on/shop/callback?error=invalid_scope')).not.toContain('offline_access');

  const listed = await signOn(reader);
  expect(listed.answer.headers.location).toBe(`${page}/history`);
  expect(await status(listed.browser)).toBe(200);
  expect((await signOn(reader, false)).code).toBe(403);
  expect((await signOn(reader, true, browserOf(shop))).code).toBe(400);
  expect((await signOn('other@example.org')).code).toBe(403);
  expect(await shop.services.db.viewer.count()).toBe(1);

  await goPrivate(shop, { signOn: { issuer, clientId, admitsAll: true } });
  const { browser } = await signOn('other@example.org');
  expect(await status(browser)).toBe(200);
  const moved = await shop.attempt('pageAccessSet', {
    project,
    signOn: { issuer: `${issuer}/other`, clientId },
  });
  expect(moved.userErrors).toMatchObject([{ field: ['signOn', 'clientSecret'] }]);
  await goPrivate(shop, { signOn: null });
  expect(await status(browser)).toBe(401);
});

it('stops the feeds and messages of whoever the provider removes, but not while the provider is down', async () => {
  const world = await testWorld();
  const { services, smtp } = world;
  await world.mutate('customerGroupCreate', { project, key: 'acme', name: 'Acme', claims: ['groups=acme'] });
  const everyone = ['stays', 'removed', 'moved', 'unasked'].map((name) => `${name}@customer.example`);
  const [stays, removed, moved, unasked] = everyone;
  await world.subscribe(...everyone);
  const { provider, signOn } = await withProvider(world, {});
  const feeds = new Map<string, string>();
  for (const address of everyone) {
    provider.givesRefreshTokens = address !== unasked;
    feeds.set(address, `${page}/feed.atom?token=${await feedToken((await signOn(address)).browser)}`);
  }
  async function readersAfter(ms: number) {
    services.clock.advance(ms);
    await recheckViewers(services);
    const codes = await Promise.all(everyone.map((address) => status(browserOf(world), feeds.get(address))));
    return everyone.filter((_, at) => codes[at] === 200);
  }
  const letters = async (address: string) =>
    (await Promise.all(smtp.mailsTo(address).map((mail) => mail.parse()))).map(({ text }) => text).join();

  provider.accounts.delete(removed);
  provider.accounts.get(moved)!.groups = [];
  for (provider.downAt of ['/', '/token']) expect(await readersAfter(HOUR_MS)).toEqual(everyone);
  // The refresh token is replaced before this fails.
  provider.downAt = '/me';
  expect(await readersAfter(HOUR_MS)).toEqual([stays, moved, unasked]);
  provider.downAt = null;
  expect(await readersAfter(HOUR_MS)).toEqual([stays, unasked]);
  await world.settled((await world.open()).event);
  for (const address of everyone)
    expect((await letters(address)).includes('Checkout fails')).toBe([stays, unasked].includes(address));
  await expect.poll(() => letters(removed)).toContain('has ended');

  // However late the reminder is, a week remains.
  expect(await readersAfter(40 * DAY_MS)).toEqual([stays, unasked]);
  await expect.poll(() => letters(unasked)).toMatch(/Sign in again before[^]*\/hooks\/sign-on\/shop/);
  expect(await readersAfter(6 * DAY_MS)).toEqual([stays, unasked]);
  provider.downAt = '/';
  expect(await readersAfter(DAY_MS)).toEqual([stays, unasked]);
  provider.downAt = null;
  expect(await readersAfter(HOUR_MS)).toEqual([stays]);
  await signOn(unasked);
  expect(await readersAfter(0)).toEqual([stays, unasked]);
  expect(await letters(stays)).not.toContain('Sign in again');
});

it('removes its edition and its mirror when it goes private, and makes no other until it is public again', async () => {
  const mirrors = scratchFolder();
  const world = await testWorld({ env: { BELFRY_MIRROR_DIR: mirrors } });
  const { services } = world;
  const kept = () => JSON.stringify([filesIn(join(services.settings.dataDir, 'editions')), filesIn(mirrors)]);
  await world.open();
  await world.mutate('mirrorSet', { project, folder: true });
  await expect.poll(() => JSON.stringify(filesIn(mirrors))).toContain('Checkout fails');
  const stranger = browserOf(world);
  expect(await stranger.widget()).toMatchObject({ name: 'Shop' });
  const asKnownBefore = await services.db.project.findFirstOrThrow();

  await goPrivate(world);
  expect(await stranger.widget()).toBeNull();
  await expect.poll(() => services.db.mirror.count()).toBe(0);
  await expect.poll(kept).not.toMatch(/Checkout|Shop/);
  expect(await readPublicPart(services, asKnownBefore, 'front')).toBeNull();
  expect((await world.attempt('mirrorSet', { project, folder: true })).userErrors).toMatchObject([
    { code: 'NOT_ALLOWED' },
  ]);

  await world.mutate('pageAccessSet', { project, access: 'PUBLIC' });
  expect((await stranger.get(page)).body).toMatch(/application\/atom[^]*Checkout fails/);
});

it('fails closed without the database, also in a process that missed the change, and still unsubscribes', async () => {
  const database = await breakableDatabase();
  const shop = await testShop({ DATABASE_URL: database.url });
  const { services } = shop;
  await shop.mutate('subscribersAdd', { project, subscribers: [{ email: reader }] });
  const { fingerprint } = await services.db.recipient.findFirstOrThrow({ where: { address: reader } });
  const { unsubscribeUrl } = subscriberUrls(services, { linkHostname: null }, hexOf(fingerprint));
  const env = { DATABASE_URL: database.url, BELFRY_DATA_DIR: services.settings.dataDir };

  // It is deaf to announcements, and so serves its edition until it next asks.
  const deaf = await testApi(env);
  deaf.services.live.listen = () => () => undefined;
  expect(await status(browserOf(deaf))).toBe(200);
  await goPrivate(shop, { networks: ['127.0.0.1'] });
  expect(await status(browserOf(shop))).toBe(200);
  database.stop();
  editionsOf(deaf.services).doubt();

  for (const api of [shop, deaf, await testApi(env)]) {
    const browser = browserOf(api);
    for (const path of ['', '/feed.atom', '/push'])
      expect(await status(browser, page + path), path).toBe(503);
    expect(await browser.widget()).toBeFalsy();
    expect((await browser.post(unsubscribeUrl)).statusCode).toBe(200);
  }
  await expect(writeMirror(services.settings, project, scratchFolder())).rejects.toThrow(
    'A private page has no mirror',
  );
});

it('names a cut-off machine that still has the public page, until that has removed it', async () => {
  const database = await breakableDatabase();
  const shop = await testShop({ DATABASE_URL: database.directUrl });
  const other = await testApi({ DATABASE_URL: database.url, BELFRY_DATA_DIR: scratchFolder() });
  const { db } = shop.services;
  const reporting = keepReporting(other.services);
  onTestFinished(() => reporting.stop());
  const holding = { where: { publicPages: { isEmpty: false } } };
  expect(await status(browserOf(other))).toBe(200);
  await expect.poll(() => db.journalFolder.count(holding)).toBe(1);

  database.stop();
  const input = { project, access: 'PRIVATE' };
  expect(
    (await shop.mutate('pageAccessSet', input, 'project { stillPublicOn }')).project.stillPublicOn,
  ).toEqual([hostname()]);
  expect(await status(browserOf(other))).toBe(200);
  await db.journalFolder.updateMany({ ...holding, data: { handedInAt: new Date(Date.now() - 2 * DAY_MS) } });
  const state = async () =>
    (await shop.gql('{ project(slug: "shop") { stillPublicOn warnings { code } } }')).project;
  expect((await state()).warnings).toContainEqual({ code: 'PAGE_STILL_PUBLIC' });

  await database.comeBack();
  await expect.poll(() => status(browserOf(other))).toBe(401);
  await expect.poll(async () => (await state()).stillPublicOn).toEqual([]);
  expect((await state()).warnings).not.toContainEqual({ code: 'PAGE_STILL_PUBLIC' });
});

it('takes its access from the configuration file, which the API then cannot change', async () => {
  const shop = await testShop();
  await applyConfig(
    shop.services,
    await load('[projects.shop.access]\nprivate = true\nnetworks = ["203.0.113.0/24"]'),
  );
  editionsOf(shop.services).doubt();
  expect(await status(browserOf(shop))).toBe(401);
  expect(await status(browserOf(shop, { remoteAddress: '203.0.113.9' }))).toBe(200);
  const { userErrors } = await shop.attempt('pageAccessSet', { project, access: 'PUBLIC' });
  expect(userErrors).toMatchObject([{ code: 'NOT_ALLOWED' }]);
});
