import ICAL from 'ical.js';
import { Statuspage } from 'statuspage.io';
import { expect, it, onTestFinished } from 'vitest';
import { writeMirror } from '../../src/cli/page/mirror.ts';
import { editionsOf } from '../../src/page/editions/editions.ts';
import { affecting, testShop } from '../status/shop.ts';
import { testApi } from '../support/api.ts';
import { breakableDatabase } from '../support/database-link.ts';
import { filesIn, scratchFolder } from '../support/folders.ts';
import { testWorld } from '../support/world.ts';
import { fillAsImported, giveAlias } from './imported.ts';

const idsOf = (things: { id: string }[]) => things.map(({ id }) => id);
const step = (old_status: string, new_status: string) => [
  { code: 'oldapi', name: 'API', old_status, new_status },
];

it("answers Statuspage's client and a calendar program, under the imported ids", async () => {
  const shop = await testShop();
  const { open, running } = await fillAsImported(shop);
  const site = `${await shop.listen()}/status/shop`;
  const client = new Statuspage('oldpage');
  client.setApiUrl(site);
  const { api } = client;

  expect(await api.getStatus()).toMatchObject({
    page: { id: 'oldpage', name: 'Shop' },
    status: { indicator: 'major', description: 'Partial System Outage' },
  });
  const { components } = await api.getComponents();
  expect(components).toMatchObject([
    { id: shop.ids.web, status: 'partial_outage', page_id: 'oldpage', group_id: null },
    { id: shop.ids.db, status: 'under_maintenance' },
    { id: 'oldapi', group_id: 'oldgroup', start_date: '2024-03-01' },
    { id: 'oldgroup', group: true, components: ['oldapi'] },
  ]);
  const { incidents } = await api.incidents.getAll();
  expect(idsOf(incidents)).toEqual([open, 'oldpast']);
  expect(incidents[1].incident_updates).toMatchObject([
    { incident_id: 'oldpast', status: 'resolved', affected_components: step('major_outage', 'operational') },
    { affected_components: step('degraded_performance', 'major_outage') },
    { affected_components: step('operational', 'degraded_performance') },
  ]);
  expect(idsOf((await api.incidents.getUnresolved()).incidents)).toEqual([open]);

  expect(idsOf((await api.scheduledMaintenances.getUpcoming()).scheduled_maintenances)).toEqual([
    'oldcoming',
  ]);
  // The client's getAll and getActive ask for upcoming.json too.
  const listed = async (file: string) =>
    idsOf((await (await fetch(`${site}/api/v2/${file}`)).json()).scheduled_maintenances);
  expect(await listed('scheduled-maintenances.json')).toEqual(['oldcoming', running]);
  expect(await listed('scheduled-maintenances/active.json')).toEqual([running]);
  expect(await api.getSummary()).toMatchObject({
    components,
    incidents: [{ id: open }],
    scheduled_maintenances: [{ id: running }, { id: 'oldcoming' }],
  });

  const calendar = new ICAL.Component(ICAL.parse(await (await fetch(`${site}/maintenance.ics`)).text()));
  const [, coming] = calendar.getAllSubcomponents('vevent').map((entry) => new ICAL.Event(entry));
  expect(coming.summary).toContain('Größere Platten; neu, schneller');
  expect(coming.startDate.toJSDate()).toEqual(new Date('2099-03-06T22:00Z'));
  expect(coming.duration.toSeconds()).toBe(90 * 60);
});

it('opens an imported id at once, on the own domain, on the mirror and without the database', async () => {
  const database = await breakableDatabase();
  const shop = await testShop({ DATABASE_URL: database.url });
  const host = 'status.example.com';
  await shop.mutate('hostnameSet', { project: 'shop', hostname: host });
  const { past, open } = await fillAsImported(shop);
  await giveAlias(shop, 'INCIDENT', 'oldsecret', await shop.open({ title: 'Secret', internal: true }));
  const get = (url: string, { app } = shop) => app.inject({ url, headers: { host } });
  const editions = editionsOf(shop.services);
  const keeper = editions.keepCurrent();
  onTestFinished(() => keeper.stop());

  expect((await get('/incidents/oldpast')).body).toBe((await get(`/incidents/${past}`)).body);
  expect((await get('/incidents/oldpast.de.html')).body).toContain('lang="de"');
  for (const id of ['oldsecret', 'oldapi', 'oldopen'])
    expect((await get(`/incidents/${id}`)).statusCode, id).toBe(404);
  await giveAlias(shop, 'INCIDENT', 'oldopen', open);
  await expect.poll(async () => (await get('/incidents/oldopen')).body).toContain('Checkout fails');
  await shop.mutate('incidentRetract', { incident: open });
  expect((await get('/incidents/oldopen')).body).toMatch(/withdrawn/);

  const folder = scratchFolder();
  await writeMirror(shop.services.settings, 'shop', folder);
  const mirrored = filesIn(folder);
  expect(mirrored['incidents/oldcoming/index.html']).toContain('Größere Platten');
  expect(mirrored['api/v2/incidents.json']).toContain('"id":"oldpast"');
  expect(JSON.stringify(mirrored)).not.toMatch(/secret/i);

  await expect.poll(async () => (await editions.find('shop'))!.hasBacklog).toBe(false);
  await keeper.stop();
  database.stop();
  const restarted = await testApi({
    DATABASE_URL: database.url,
    BELFRY_DATA_DIR: shop.services.settings.dataDir,
  });
  expect((await get('/incidents/oldcoming', restarted)).body).toContain('Größere Platten');
  await database.comeBack();
});

it("gives webhooks in Statuspage's shape the imported ids, whole components and what each update did", async () => {
  const world = await testWorld();
  const project = 'shop';
  const { group } = await world.mutate(
    'componentGroupCreate',
    { project, key: 'core', name: 'Core' },
    'group { id }',
  );
  const details = { project, component: 'api', group: 'core', description: 'For programs' };
  const { component } = await world.mutate('componentUpdate', details, 'component { id }');
  await giveAlias(world, 'PAGE', 'oldpage');
  await giveAlias(world, 'GROUP', 'oldgroup', group.id);
  await giveAlias(world, 'COMPONENT', 'oldapi', component.id);
  const receiver = await world.receiver();
  await world.mutate('subscribersImport', {
    project,
    csv: `webhook,${receiver.url('/hook')},ops@example.com`,
  });

  const { incident } = await world.open(affecting({ api: 'MAJOR_OUTAGE' }));
  await giveAlias(world, 'INCIDENT', 'oldincident', incident);
  await world.settled((await world.resolve(incident)).event);
  await world.mutate('componentSetStatus', { project, component: 'api', status: 'PARTIAL_OUTAGE' });
  await expect.poll(() => receiver.accepted.length).toBe(3);

  const [, resolved, changed] = receiver.accepted.map(({ json }) => json);
  const api = {
    id: 'oldapi',
    page_id: 'oldpage',
    group_id: 'oldgroup',
    description: 'For programs',
    position: 1,
    showcase: true,
    created_at: expect.any(String),
  };
  expect(resolved).toMatchObject({
    meta: { documentation: expect.stringMatching(/^http/) },
    page: { id: 'oldpage', status_indicator: 'none' },
    incident: {
      id: 'oldincident',
      components: [api],
      incident_updates: [
        { incident_id: 'oldincident', affected_components: step('major_outage', 'operational') },
        { affected_components: step('operational', 'major_outage') },
      ],
    },
  });
  expect(changed).toMatchObject({ component: api, component_update: { component_id: 'oldapi' } });
});
