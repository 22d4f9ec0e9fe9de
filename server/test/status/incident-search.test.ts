import { expect, test } from 'vitest';
import { affecting, testShop } from './shop.ts';

test('incidents are found by words, number, date, component and severity', async () => {
  const shop = await testShop();
  const past = (from: string, to: string) => ({
    startedAt: `${from}T12:00:00Z`,
    resolvedAt: `${to}T12:00:00Z`,
  });
  await shop.open({
    title: '100% of logins fail',
    ...past('2020-01-30', '2020-02-02'),
    ...affecting({ api: 'MAJOR_OUTAGE' }),
  });
  await shop.open({
    title: 'Slow search',
    severity: 'MINOR',
    rootCause: 'A full disk',
    ...past('2020-03-01', '2020-03-02'),
  });
  await shop.update(await shop.open(affecting({ db: 'PARTIAL_OUTAGE' })), { body: 'The DISK is replaced.' });
  await shop.mutate('projectCreate', { slug: 'other', name: 'Other' });
  await shop.open({ project: 'other', title: 'Another disk' });

  for (const [filter, numbers] of [
    ['search: "disk"', [3, 2]],
    ['search: " slow  DISK "', [2]],
    ['search: "%"', [1]],
    ['search: "_"', []],
    ['search: "\\\\"', []],
    ['search: "#2"', [2]],
    ['search: "99999999999"', []],
    ['search: ""', [3, 2, 1]],
    ['from: "2020-02-01T00:00:00Z", to: "2020-03-01T00:00:00Z"', [1]],
    ['from: "2020-03-02T00:00:00Z"', [3, 2]],
    ['component: "api"', [1]],
    ['component: "unknown"', []],
    ['severities: [MAJOR, CRITICAL]', [3, 1]],
    ['severities: [MAJOR], search: "disk", open: true, component: "db"', [3]],
  ] as const) {
    const { project } = await shop.gql(
      `{ project(slug: "shop") { incidents(${filter}) { nodes { number } } } }`,
    );
    expect(
      project.incidents.nodes.map(({ number }) => number),
      filter,
    ).toEqual(numbers);
  }
});
