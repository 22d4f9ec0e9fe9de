import { expect, test } from 'vitest';
import { testApi } from '../support/api.ts';

test('the sample project has a brand and 90 days of history, of which nobody is told', async () => {
  const { gql, services } = await testApi();
  await gql('mutation { sampleProjectCreate { project { slug } } }');

  const { project } = await gql(`{ project(slug: "sample") {
    brand { logo darkLogo favicon } components { key status } currentMaintenance { title }
    incidents(first: 20) { nodes { resolvedAt postmortem } } events(first: 20) { nodes { type } } } }`);
  expect(new Set(Object.values(project.brand)).size).toBe(3);
  expect(project.components.filter(({ status }) => status !== 'OPERATIONAL')).toEqual([
    { key: 'api', status: 'PARTIAL_OUTAGE' },
  ]);
  expect(project.incidents.nodes.filter(({ resolvedAt }) => resolvedAt)).toHaveLength(5);
  expect(project.incidents.nodes.filter(({ postmortem }) => postmortem)).toHaveLength(1);
  expect(project.currentMaintenance).toHaveLength(1);
  expect(project.events.nodes).toEqual([{ type: 'incident.opened' }]);

  const outage = await services.db.statusSpan.findFirstOrThrow({ where: { status: 'MAJOR_OUTAGE' } });
  expect(outage.until!.getTime() - outage.since.getTime()).toBe(47 * 60_000);
});
