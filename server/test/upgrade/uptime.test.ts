import { expect, test } from 'vitest';
import { prepareDatabase } from '../../src/cli/prepare-database.ts';
import { testApi } from '../support/api.ts';
import { releasedDatabase, SECRET_KEY } from './machine.ts';

test('a released database keeps its uptime, and its incidents can be corrected and published', async () => {
  const { url, settings, log } = await releasedDatabase();
  await prepareDatabase(settings, url, log);
  const api = await testApi({ DATABASE_URL: url, BELFRY_SECRET_KEY: SECRET_KEY });
  api.services.clock.set('2027-01-02T12:00Z');
  const incidents = await api.services.db.incident.findMany({
    where: { project: { slug: 'shop' } },
    orderBy: { number: 'asc' },
  });
  async function figures() {
    const { project } = await api.gql(`{ project(slug: "shop") {
      reportPreview(firstDay: "2026-12-31", lastDay: "2026-12-31") { components { uptime downSeconds } } } }`);
    return project.reportPreview.components;
  }

  // API was created at 06:04:52.130, and was down for 1.264 seconds. An open internal incident affects Web.
  const flawless = { uptime: 100, downSeconds: 0 };
  expect(await figures()).toEqual([{ uptime: 99.998, downSeconds: 2 }, flawless, flawless]);

  await api.mutate('incidentEdit', { incident: incidents[0].id, resolvedAt: '2026-12-31T07:04:54.436Z' });
  await api.mutate('incidentPublish', { incident: incidents[1].id, title: 'Down', body: 'It is down.' });
  expect(await figures()).toMatchObject([{ downSeconds: 3600 }, { downSeconds: 64_504 }, flawless]);
});
