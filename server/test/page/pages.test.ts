import { expect, test } from 'vitest';
import { locate } from '../../src/page/parts.ts';
import { works } from '../status/maintenance/works.ts';
import { affecting, testShop } from '../status/shop.ts';
import { siteOf, textOf } from './site.ts';

test('a site tells what happened, month by month, and every link in it arrives', async () => {
  const shop = await testShop();
  const { db, clock } = shop.services;
  const { schedule } = works(shop);
  await shop.mutate('projectUpdate', { project: 'shop', timeZone: 'Europe/Berlin' });
  await db.project.updateMany({ data: { createdAt: new Date('2035-12-15') } });
  await db.component.updateMany({ data: { createdAt: new Date('2035-12-15'), startDate: '2035-12-15' } });
  await db.component.updateMany({ where: { key: 'web' }, data: { startDate: '2036-03-11' } });

  // It is already February in Berlin.
  clock.set('2036-01-31T23:30Z');
  const past = await shop.open({
    title: 'Disk full',
    rootCause: 'Secret',
    ...affecting({ db: 'MAJOR_OUTAGE' }),
  });
  clock.set('2036-02-01T01:35Z');
  await shop.update(past, { status: 'RESOLVED', body: 'Fixed.' });
  await shop.mutate('incidentPublishPostmortem', { incident: past, body: '### Cause\n\nA *full* disk.' });
  clock.set('2036-03-20T10:00Z');
  const { report } = await shop.mutate(
    'reportPublish',
    { project: 'shop', firstDay: '2036-02-01', lastDay: '2036-02-29' },
    'report { id }',
  );
  await shop.mutate('reportPublish', {
    project: 'shop',
    firstDay: '2036-01-01',
    lastDay: '2036-01-31',
    internal: true,
  });
  await shop.mutate('componentArchive', { project: 'shop', component: 'db' });
  const open = await shop.open({ body: 'Orders **fail**.', ...affecting({ api: 'PARTIAL_OUTAGE' }) });
  await db.incidentUpdate.updateMany({ where: { incidentId: open }, data: { editedAt: clock.now() } });
  await shop.update(open, { body: 'Secret', internal: true });
  await shop.open({ title: 'Secret', internal: true, ...affecting({ web: 'MAJOR_OUTAGE' }) });
  const upgrade = await schedule();
  clock.set('2036-03-20T12:00Z');

  const site = await siteOf(shop);
  const says = (path: string) => textOf(site[path]);
  expect(Object.values(site).join()).not.toContain('Secret');

  expect(says('index.html')).toMatch(
    /Partial outage Affected: API .*Checkout fails.*edited.*Orders fail.*Database upgrade/,
  );
  expect(says('index.html')).toContain('WEB Operational 100% uptime in 10 days');
  expect(says('index.html')).toMatch(
    /20 Mar 2036 Partial outage Down for 2 hours Checkout fails 99.9% uptime in 90 days/,
  );
  expect(says('index.html')).not.toContain('DB Operational');
  expect(site['index.html']).toContain(`id="incident-${open}"`);
  expect(says('index.de.html')).toMatch(/Aktuelle Störungen.*100\s% verfügbar in 10 Tagen/);

  expect(says(`incidents/${past}.html`)).toMatch(
    /Disk full Started 1 Feb 2036, 00:30 CET .* Duration 2 hours, 5 minutes Affected DB Postmortem .* A full disk.*Fixed/,
  );
  expect(site[`incidents/${past}.html`]).toContain('<meta property="og:title" content="Disk full"');
  expect(site[`incidents/${past}.html`]).toContain(
    'content="Resolved · 2 hours, 5 minutes · DB – Cause A full disk."',
  );
  expect(says(`incidents/${upgrade.id}.html`)).toMatch(
    /Scheduled Maintenance Database upgrade .* Duration 2 hours/,
  );

  expect(says('history/2036-02.html')).toMatch(/Disk full Postmortem Major Fixed\. .* DB/);
  expect(says('history/2036-01.html')).toContain('No incidents');
  expect(says('uptime.html')).toContain('WEB 100% – – – DB Archived 100% 99.7% 100% 100%');
  expect(says('uptime.html')).toContain('Overall 99.57% 99.7% 100% 100%');
  expect(says('uptime/2035.html')).not.toContain('WEB');
  expect(says(`reports/${report.id}.html`)).toContain(
    'Overall 99.7006% 2 hours, 5 minutes 1 API 100% – 0 DB 99.7006% 2 hours, 5 minutes 1',
  );
  expect(Object.keys(site).filter((path) => /^reports\/[\w-]+\.html$/.test(path))).toHaveLength(1);

  for (const [path, item] of [
    ['feed.atom', /<link href=".*\/incidents\/(.*)"/g],
    ['history.rss', /<link>.*\/incidents\/(.*)</g],
  ] as const)
    expect([...site[path].matchAll(item)].map(([, id]) => id).sort(), path).toEqual(
      [past, open, upgrade.id].sort(),
    );
  expect(site['feed.atom']).toContain('&#60;strong&#62;fail&#60;/strong&#62;');

  const links = Object.entries(site)
    .filter(([path]) => path.endsWith('.html'))
    .flatMap(([path, page]) => {
      const address = `https://mirror.test/shop${path.startsWith('front') ? '' : `/${path}`}`;
      return [...page.matchAll(/ href="(?!http|data:)([^"]+)"/g)].map(
        ([, href]) => new URL(href, address).pathname,
      );
    });
  expect(links.length).toBeGreaterThan(100);
  for (const link of new Set(links)) expect(Object.keys(site), link).toContain(link.slice('/shop/'.length));
  for (const path of Object.keys(site).filter((each) => !each.startsWith('front')))
    expect(locate(`/${path}`)?.paths[0], path).toBe(path);

  const sent = (await shop.events()).map(({ publicView }) => JSON.stringify(publicView)).join();
  for (const path of [`incidents/${past}`, `incidents/${upgrade.id}`, `reports/${report.id}`]) {
    expect(sent).toContain(`"http://127.0.0.1:4000/status/shop/${path}"`);
    expect((await shop.app.inject(`/status/shop/${path}`)).statusCode, path).toBe(200);
  }

  const old = await siteOf(shop, { notice: 'Call <us>', asOf: '2036-03-20T11:00:00Z' }, ['front']);
  expect(textOf(old['index.html'])).toContain('Notice Call <us> Status as of 20 Mar 2036, 12:00 CET');
  expect(JSON.parse(old['api/v2/status.json']).page).toMatchObject({
    notice: 'Call <us>',
    as_of: '2036-03-20T11:00:00Z',
  });
  expect(old['badge.svg']).toMatch(/Status: .+ · As of \d{4}-\d\d-\d\d \d\d:\d\d UTC/);
});

test('what was retracted is in no file, and its page says only that', async () => {
  const shop = await testShop();
  const { db, clock } = shop.services;
  const { schedule } = works(shop);
  await db.project.updateMany({ data: { createdAt: clock.now() } });
  await db.component.updateMany({ data: { createdAt: clock.now() } });
  const wrong = await shop.open({ title: 'Oops', body: 'Oops' });
  const internal = await shop.open({ title: 'Oops', internal: true });
  const maintenance = await schedule({ title: 'Oops' });
  const right = await shop.open();
  await shop.update(right, { body: 'Oops' });
  expect((await siteOf(shop))['index.html']).toContain('Oops');

  const data = { retractedAt: clock.now() };
  await db.incident.updateMany({ where: { title: 'Oops' }, data });
  await db.maintenance.updateMany({ data });
  await db.incidentUpdate.updateMany({ where: { incidentId: right, body: 'Oops' }, data });

  const site = await siteOf(shop);
  expect(Object.values(site).join()).not.toContain('Oops');
  for (const id of [wrong, maintenance.id]) {
    expect(textOf(site[`incidents/${id}.html`])).toContain('was withdrawn');
    expect(Object.keys(site).filter((path) => site[path].includes(id) && !path.includes(id))).toEqual([]);
  }
  expect(textOf(site[`incidents/${right}.html`])).toContain('We are looking.');
  expect((await shop.app.inject(`/status/shop/incidents/${internal}`)).statusCode).toBe(404);
});

test('page, widget, badge, JSON and webhooks agree on the status and the order', async () => {
  const shop = await testShop();
  await shop.mutate('componentGroupCreate', { project: 'shop', key: 'core', name: 'Core' });
  await shop.mutate('componentUpdate', { project: 'shop', component: 'db', group: 'core' });
  await shop.mutate('componentsReorder', { project: 'shop', keys: ['web', 'core', 'api', 'db'] });

  async function expectEverywhere(headline: string, status: string, indicator: string) {
    const site = await siteOf(shop, {}, ['front']);
    const [summary, widget] = [site['api/v2/summary.json'], site['widget.json']].map((text) =>
      JSON.parse(text),
    );
    expect(site['index.html']).toMatch(
      new RegExp(`class="banner ${indicator}">[^]*?class="headline">${headline}<`),
    );
    expect(site['badge.svg']).toContain(`Status: ${headline}`);
    expect([widget.status, summary.status.indicator]).toEqual([status, indicator]);
    expect(widget.indicator).toBe(indicator.toUpperCase());
    const [event] = (await shop.events()).slice(-1);
    if (event) expect(event.publicView).toMatchObject({ pageStatus: indicator });

    expect(textOf(site['index.html'])).toMatch(/Components .*WEB .*Core .*DB .*API /);
    expect(widget.components.map(({ name }) => name)).toEqual(['WEB', 'DB', 'API']);
    expect(summary.components.map(({ name, position }) => `${position} ${name}`)).toEqual([
      '1 WEB',
      '3 DB',
      '4 API',
      '2 Core',
    ]);
    return /<details class="group" (open)?/.exec(site['index.html'])![1] ?? 'folded';
  }

  expect(await expectEverywhere('All systems operational', 'OPERATIONAL', 'none')).toBe('folded');
  await shop.open({ severity: 'INFO' });
  await expectEverywhere('Incident in progress', 'INCIDENT', 'minor');
  await shop.open({ severity: 'CRITICAL' });
  await expectEverywhere('Incident in progress', 'INCIDENT', 'critical');
  await shop.open(affecting({ db: 'MAJOR_OUTAGE' }));
  expect(await expectEverywhere('Major outage', 'MAJOR_OUTAGE', 'critical')).toBe('open');
});

test('50 open incidents with 10 updates of 50,000 characters make small files, and the rest is on their own pages', async () => {
  const shop = await testShop();
  const first = await shop.open({ severity: 'CRITICAL' });
  await shop.services.db.$executeRaw`
    WITH incident AS (
      INSERT INTO "Incident" (id, "projectId", number, title, status, severity, "startedAt")
      SELECT gen_random_uuid(), "projectId", 1 + n, 'Long', 'INVESTIGATING', 'MINOR', "startedAt"
      FROM "Incident", generate_series(1, 50) n RETURNING id, "startedAt"
    )
    INSERT INTO "IncidentUpdate" (id, "incidentId", number, body, status, severity, internal, "createdAt")
    SELECT gen_random_uuid(), id, n, repeat('Some word ', 4999) || 'The end.', 'INVESTIGATING', 'MINOR', false, "startedAt"
    FROM incident, generate_series(1, 10) n`;
  const { id } = await shop.services.db.incident.findFirstOrThrow({ where: { id: { not: first } } });

  const site = await siteOf(shop, {}, ['front', 'feeds', 'history']);
  expect(site['index.html'].length).toBeLessThan(150_000);
  for (const [path, body] of Object.entries(site)) expect(body.length, path).toBeLessThan(700_000);
  // The oldest finds no room, but still counts.
  expect(textOf(site['index.html'])).toContain('1 more open');
  expect(JSON.parse(site['api/v2/status.json']).status.indicator).toBe('critical');

  const own = await siteOf(shop, {}, [`incident:${id}`]);
  expect(own[`incidents/${id}.html`].match(/The end\./g)).toHaveLength(10);
});

test("an address without an ending is answered in the visitor's language", () => {
  expect(locate('/history', 'fr-CH, de;q=0.8, en;q=0.5')).toEqual({
    key: 'history',
    paths: ['history.de.html', 'history.html'],
    varies: true,
  });
  expect(locate('/history.html', 'de')).toMatchObject({
    varies: false,
    paths: expect.not.arrayContaining(['history.de.html']),
  });
  expect(locate('/', 'fr')?.paths).toEqual(['index.html']);
  for (const path of [
    '/history/2027-13',
    '/incidents/a.b',
    '/../secret',
    '/uploads/a.svg',
    '/front.html',
    '/history\n',
  ])
    expect(locate(path), path).toBeNull();
});

test("an incident's page folds a long list of components, and still names each", async () => {
  const shop = await testShop();
  const keys = Array.from({ length: 10 }, (_, index) => `node-${index}`);
  for (const key of keys) await shop.mutate('componentCreate', { project: 'shop', key, name: key });
  const id = await shop.open(affecting(Object.fromEntries(keys.map((key) => [key, 'MAJOR_OUTAGE']))));
  const page = (await siteOf(shop, {}, [`incident:${id}`]))[`incidents/${id}.html`];
  expect(page).toMatch(/<summary>node-0, .*node-7 and 2 more<\/summary>\s*<p>node-8, node-9</);
});
