import { getIntrospectionQuery } from 'graphql';
import { describe, expect, it } from 'vitest';
import { opening, testShop } from '../status/shop.ts';
import { mutation, testApi } from '../support/api.ts';

const times = (count: number, text: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => text(index)).join(' ');

const costly = (index: number) =>
  `p${index}: incidents(first: 200) { nodes { components { component { id key name status } } } }`;

const excesses: [string, RegExp][] = [
  [`{ ${'a { '.repeat(21)} b ${'}'.repeat(21)} }`, /20 levels/],
  [`{ ${'a { '.repeat(15_000)} b ${'}'.repeat(15_000)} }`, /nested too deeply|20 levels/],
  [`{ a(b: [${'1 '.repeat(60_000)}]) }`, /50000 tokens/],
  [`{ ${times(3001, (index) => `a${index}: setupNeeded`)} }`, /3000 fields/],
  [`{ ${'setupNeeded '.repeat(2000)} }`, /30 times/],
  ['{ ...A } fragment A on Query { ...A }', /30 times/],
  [`{ ...F0 } ${times(40, (n) => `fragment F${n} on Query { ...F${n + 1} ...F${n + 1} }`)}`, /30 times/],
  [`{ project(slug: "shop") { ${times(12, costly)} } }`, /costs \d+/],
];

describe('limits', () => {
  it('refuse an excessive query, over HTTP and on the socket', async () => {
    const api = await testApi();
    const socket = await api.socket();
    for (const [query, reason] of excesses) {
      const errors = [{ message: expect.stringMatching(reason) }];
      expect(await api.request(query)).toMatchObject({ errors, response: { statusCode: 400 } });
      await expect(socket.iterate({ query }).next()).rejects.toMatchObject(errors);
    }
  });

  it('refuse a request above 8 MB, and name the field in one just below', async () => {
    const api = await testShop();
    const send = (length: number) =>
      api.request(mutation('incidentOpen'), { input: opening({ body: 'x'.repeat(length) }) });

    expect(await send(8 * 2 ** 20)).toMatchObject({
      errors: [{ message: 'A request has at most 8 MB.' }],
      response: { statusCode: 413 },
    });
    expect((await send(8_000_000)).data.incidentOpen.userErrors).toMatchObject([{ code: 'TOO_LONG' }]);
  });

  it('stop at the first mistake in variables, and count a list before reading it', async () => {
    const { app } = await testShop();
    const keys = Array.from({ length: 20_000 }, (_, index) => `k${index.toString(36)}`);
    const query = 'mutation ($input: SubscribeInput!) { subscribe(input: $input) { userErrors { code } } }';
    async function subscribe(more: object) {
      const variables = { input: { project: 'shop', email: 'a@example.com', ...more } };
      return (
        await app.inject({ method: 'POST', url: '/public/graphql', body: { query, variables } })
      ).json();
    }

    const { errors } = await subscribe({ components: keys.map((_, index) => index) });
    expect(errors).toMatchObject([{ message: expect.stringContaining('"input.components[0]"') }]);
    const unknown = await subscribe(Object.fromEntries(keys.map((key) => [key, 1])));
    expect(unknown.errors).toMatchObject([{ message: expect.stringContaining('Field "k0" is not defined') }]);
    const long = await subscribe({ components: [...keys, 'x'.repeat(201)] });
    expect(long.data.subscribe.userErrors).toEqual([{ code: 'TOO_MANY' }]);
  });

  it('refuse variables with too many values', async () => {
    const api = await testApi();
    const { errors } = await api.request('{ setupNeeded }', { unused: Array(250_001).fill(1) });
    expect(errors).toMatchObject([{ extensions: { code: 'QUERY_TOO_COMPLEX' } }]);
  });

  it('leave room for introspection', async () => {
    const api = await testApi();
    const query = getIntrospectionQuery({ inputValueDeprecation: true, specifiedByUrl: true });
    expect((await api.as(null).gql(query)).__schema.queryType.name).toBe('Query');
  });
});

describe('errors', () => {
  it("say what is wrong with a caller's request", async () => {
    const api = await testApi();
    const cases: [string, object | undefined, string][] = [
      ['{ projects {', undefined, 'GRAPHQL_PARSE_FAILED'],
      ['{ nope }', undefined, 'GRAPHQL_VALIDATION_FAILED'],
      [mutation('incidentOpen'), { input: opening({ severity: 'AWFUL' }) }, 'BAD_USER_INPUT'],
      ['query A { setupNeeded } query B { setupNeeded }', undefined, 'OPERATION_RESOLUTION_FAILURE'],
    ];
    for (const [query, variables, code] of cases) {
      expect(await api.request(query, variables)).toMatchObject({
        errors: [{ extensions: { code } }],
        response: { statusCode: 400 },
      });
    }
    expect(api.services.logged).toEqual([]);
  });

  it('are logged and masked when unexpected, over HTTP and on the socket', async () => {
    const api = await testApi();
    const key = 'a key that needs a look-up';
    await api.services.pool.query(
      'ALTER TABLE "Project" RENAME TO "Gone"; ALTER TABLE "ApiKey" RENAME TO "Lost"',
    );
    const query = '{ projects { id } }';
    const masked = [{ message: "Something went wrong. The server's log has the cause." }];

    expect((await api.request(query)).errors).toMatchObject(masked);
    expect((await api.as(key).request(query)).errors).toMatchObject(masked);
    expect((await (await api.socket()).iterate({ query }).next()).value.errors).toMatchObject(masked);
    await expect((await api.socket(key)).iterate({ query }).next()).rejects.toMatchObject(masked);
    expect(api.services.logged.filter(({ msg }) => msg === 'graphql_failed')).toHaveLength(4);
  });
});
