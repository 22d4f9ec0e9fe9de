import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { viewOf } from '../../src/events/views.ts';
import { readPart } from '../../src/page/content/read.ts';
import type { FrontContent, ReportContent } from '../../src/page/content/types.ts';
import { editionsOf } from '../../src/page/editions/editions.ts';
import { readPageStates } from '../../src/status/page-status.ts';
import { upload } from '../brand/pictures.ts';
import { shopWithCustomers } from '../status/customers/customers.ts';
import { works } from '../status/maintenance/works.ts';
import { affecting } from '../status/shop.ts';
import { filesIn } from '../support/folders.ts';
import { siteOf } from './site.ts';

const project = 'shop';

test('each group has its own page, status, uptime, report and images', async () => {
  const shop = await shopWithCustomers();
  const { services, acme, globex } = shop;
  const { schedule } = works(shop);
  await services.db.project.updateMany({ data: { createdAt: new Date('2036-03-01') } });
  await services.db.component.updateMany({ data: { startDate: '2036-03-01' } });
  const image = await upload(shop, 'red');

  const own = await shop.open({
    title: 'AcmeOnly outage',
    body: image.markdown,
    ...affecting({ cluster: 'MAJOR_OUTAGE' }),
  });
  await shop.open({
    title: 'Shared trouble',
    severity: 'MINOR',
    ...affecting({ db: 'DEGRADED_PERFORMANCE', cluster: 'PARTIAL_OUTAGE' }),
  });
  await shop.open({
    title: 'GlobexOnly errors',
    onlyFor: ['globex'],
    ...affecting({ api: 'PARTIAL_OUTAGE' }),
  });
  await schedule({
    title: 'GlobexOnly work',
    onlyFor: ['globex'],
    components: ['web'],
    startsAt: '2036-03-20T13:00',
  });
  await schedule({ title: 'AcmeOnly work', components: ['cluster'] });
  const retracted = await shop.open({ onlyFor: ['acme'] });
  await shop.mutate('incidentRetract', { incident: retracted });
  services.clock.set('2036-03-20T13:00Z');
  const period = { project, firstDay: '2036-03-01', lastDay: '2036-03-20' };
  const { report } = await shop.mutate('reportPublish', period, 'report { id }');

  async function seenBy(...groupIds: string[]) {
    const site = JSON.stringify(await siteOf(shop, {}, undefined, groupIds));
    const front = (await readPart(services, shop.project, 'front', groupIds)) as FrontContent;
    const { figures } = (await readPart(
      services,
      shop.project,
      `report:${report.id}`,
      groupIds,
    )) as ReportContent;
    const marks = {
      acme: 'AcmeOnly',
      globex: 'GlobexOnly',
      shared: 'Shared trouble',
      own,
      retracted,
      image: image.name,
    };
    return {
      finds: Object.entries(marks)
        .flatMap(([name, mark]) => (site.includes(mark) ? name : []))
        .join(' '),
      hasImage: (await readPart(services, shop.project, `upload:${image.name}`, groupIds)) !== null,
      overall: (await readPageStates(services.db, shop.project.id)).seenBy(groupIds),
      statuses: front.components.map(({ status }) => status).slice(0, 2),
      wasDown: front.recent[shop.project.id].uptime! < 100,
      report: [
        figures.components.length,
        figures.incidentCount,
        Math.round(figures.overall!.downSeconds / 3600),
        Math.round(figures.components[0].downSeconds / 3600),
      ],
    };
  }
  const well = ['OPERATIONAL', 'OPERATIONAL'];
  expect(await seenBy()).toEqual({
    finds: 'shared',
    hasImage: false,
    overall: 'minor',
    statuses: well,
    wasDown: false,
    report: [3, 1, 0, 0],
  });
  expect(await seenBy(acme)).toEqual({
    finds: 'acme shared own retracted image',
    hasImage: true,
    overall: 'critical',
    statuses: well,
    wasDown: true,
    report: [4, 2, 1, 0],
  });
  expect(await seenBy(globex)).toEqual({
    finds: 'globex shared',
    hasImage: false,
    overall: 'major',
    statuses: ['PARTIAL_OUTAGE', 'UNDER_MAINTENANCE'],
    wasDown: true,
    report: [3, 2, 1, 1],
  });
  expect((await seenBy(acme, globex)).report).toEqual([4, 3, 1, 1]);
  for (const id of [own, retracted])
    expect(await readPart(services, shop.project, `incident:${id}`, [globex])).toBeNull();

  const published = (await shop.events()).find(({ type }) => type === 'report.published')!;
  expect(viewOf(published).report!.incidentCount).toBe(3);
  expect(JSON.stringify(published.publicView)).not.toContain('AcmeOnly');
  const viewed = await shop.gql(
    '{ project(slug: "shop") { stranger: pageSeenBy acme: pageSeenBy(customerGroups: ["acme"]) } }',
  );
  expect(viewed.project.acme).toContain('AcmeOnly outage');
  expect(viewed.project.stranger).not.toContain('AcmeOnly');
  const query = `query ($path: String) { project(slug: "shop") {
    stranger: pageSeenBy(path: $path) acme: pageSeenBy(customerGroups: ["acme"], path: $path) } }`;
  const at = async (path: string) => (await shop.gql(query, { path })).project;
  const shown = expect.stringContaining('AcmeOnly outage');
  expect(await at(`incidents/${own}.html`)).toEqual({ stranger: null, acme: shown });
  expect(await at('history')).toEqual({ stranger: expect.not.stringContaining('AcmeOnly'), acme: shown });
  for (const path of ['feed.atom', '../other'])
    expect(await at(path)).toEqual({ stranger: null, acme: null });
});

test('restricting a component or a notice takes it out of the public edition', async () => {
  const shop = await shopWithCustomers();
  const editions = editionsOf(shop.services);
  const image = await upload(shop, 'red');
  const first = await shop.open({ title: 'Hush one', ...affecting({ db: 'MAJOR_OUTAGE' }) });
  const second = await shop.open({
    title: 'Hush two',
    body: image.markdown,
    ...affecting({ api: 'MAJOR_OUTAGE' }),
  });
  const keeper = editions.keepCurrent();
  onTestFinished(() => keeper.stop());
  const shelved = () => JSON.stringify(filesIn(join(shop.services.settings.dataDir, 'editions')));
  const paths = [`incidents/${first}`, `incidents/${second}`, `uploads/${image.name}`];
  const answers = () =>
    Promise.all(paths.map(async (path) => (await shop.app.inject(`/status/shop/${path}`)).statusCode));
  expect(await answers()).toEqual([200, 200, 200]);
  expect(shelved()).toContain('Hush');

  await shop.update(second, { onlyFor: ['acme'] });
  expect((await shop.statuses()).api).toBe('OPERATIONAL');
  await expect.poll(answers).toEqual([200, 404, 404]);
  await shop.mutate('componentUpdate', { project, component: 'db', onlyFor: ['acme'] });
  await expect.poll(answers).toEqual([404, 404, 404]);
  await expect.poll(shelved).not.toContain('Hush');

  // Everyone who sees the component now sees the incident too.
  await shop.mutate('componentUpdate', { project, component: 'api', onlyFor: ['acme'] });
  expect((await shop.statuses()).api).toBe('MAJOR_OUTAGE');
});
