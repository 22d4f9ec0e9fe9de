import pg from 'pg';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { affecting, testShop } from '../status/shop.ts';

const PAGE = `query ($first: Int! = 2, $after: String, $open: Boolean) {
  project(slug: "shop") {
    incidents(first: $first, after: $after, open: $open) { nodes { number } pageInfo { hasNextPage endCursor } }
  }
}`;

const numbers = (page: { nodes: { number: number }[] }) => page.nodes.map(({ number }) => number);

describe('a paged list', () => {
  it('gives each row once, newest first, while rows are being added', async () => {
    const shop = await testShop();
    for (let n = 0; n < 4; n++) await shop.open();

    const first = (await shop.gql(PAGE)).project.incidents;
    await shop.open();
    const second = (await shop.gql(PAGE, { after: first.pageInfo.endCursor })).project.incidents;
    expect([numbers(first), first.pageInfo.hasNextPage]).toEqual([[4, 3], true]);
    expect([numbers(second), second.pageInfo.hasNextPage]).toEqual([[2, 1], false]);
  });

  it('tells open incidents from resolved ones', async () => {
    const shop = await testShop();
    await shop.update(await shop.open(), { status: 'RESOLVED' });
    await shop.open();
    const listed = async (open: boolean | null) =>
      numbers((await shop.gql(PAGE, { open })).project.incidents);
    expect([await listed(true), await listed(false), await listed(null)]).toEqual([[2], [1], [2, 1]]);
  });

  it('explains a bad cursor or page size', async () => {
    const shop = await testShop();
    for (const [name, value] of [
      ['after', 'nonsense\0'],
      ['first', 0],
      ['first', 201],
    ]) {
      expect((await shop.request(PAGE, { [name]: value })).errors).toMatchObject([
        { message: expect.stringContaining(`"${name}"`), extensions: { code: 'BAD_USER_INPUT' } },
      ]);
    }
  });
});

describe('nested lists', () => {
  it('cost as many queries for 20 rows as for 2', async () => {
    const shop = await testShop();
    const everything = `{
      projects { components { group { name } } componentGroups { name } serviceAccounts { keys { hint } } }
      project(slug: "shop") {
        incidents { nodes { updates { event { type } } components { component { group { name } } } } }
      }
    }`;
    const queries = vi.spyOn(pg.Pool.prototype, 'query');
    onTestFinished(() => queries.mockRestore());
    let rows = 0;

    async function queriesFor(total: number) {
      for (; rows < total; rows++) {
        const key = `c${rows}`;
        await shop.mutate('projectCreate', { slug: key, name: key });
        await shop.mutate('componentGroupCreate', { project: 'shop', key: `g${rows}`, name: key });
        await shop.mutate('componentCreate', { project: 'shop', key, name: key, group: `g${rows}` });
        await shop.open(affecting({ [key]: 'MAJOR_OUTAGE' }));
      }
      queries.mockClear();
      expect((await shop.gql(everything)).project.incidents.nodes).toHaveLength(total);
      return queries.mock.calls.length;
    }

    const forTwo = await queriesFor(2);
    expect(forTwo).toBeGreaterThan(5);
    expect(await queriesFor(20)).toBe(forTwo);
  });
});
