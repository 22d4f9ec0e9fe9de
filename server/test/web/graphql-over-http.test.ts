import { auditServer } from 'graphql-http';
import { expect, test } from 'vitest';
import { testApi } from '../support/api.ts';

test.for(['/graphql', '/public/graphql'])("%s passes every MUST of graphql-http's audit", async (path) => {
  const { listen } = await testApi();
  const results = await auditServer({ url: (await listen()) + path });
  const musts = results.filter(({ name }) => name.startsWith('MUST'));
  expect(musts.length).toBeGreaterThan(10);
  expect(
    musts.flatMap((result) => (result.status === 'ok' ? [] : `${result.name}: ${result.reason}`)),
  ).toEqual([]);
});

test("a request that another site's page could send without asking changes nothing", async () => {
  const { app, ownerCookie, services } = await testApi();
  const cookie = await ownerCookie();
  const query = 'mutation { projectCreate(input: { slug: "shop", name: "Shop" }) { userErrors { code } } }';
  const post = (type: string, body: string) =>
    app.inject({ method: 'POST', url: '/graphql', headers: { ...cookie, 'content-type': type }, body });

  const refused = [
    await app.inject({ url: '/graphql', query: { query }, headers: cookie }),
    await post('text/plain', JSON.stringify({ query })),
    await post('application/x-www-form-urlencoded', new URLSearchParams({ query }).toString()),
  ];
  expect(refused.map(({ statusCode }) => statusCode)).toEqual([400, 400, 400]);
  expect(await services.db.project.count()).toBe(0);

  await post('application/json', JSON.stringify({ query }));
  expect(await services.db.project.count()).toBe(1);
});
