import { expect, test } from 'vitest';
import { foldSubscriberCounts } from '../../../src/audience/subscribers/segments.ts';
import { listOf, newList } from '../../lists/support.ts';
import { addresses, project, testWorld } from '../../support/world.ts';

const csv = `channel,address,name,state
  email,bo@example.com,Annex,
  email,anna@example.com,,bounced
  email,ann@example.com,,
  email,cy@example.com,,complained
  email,di@example.com,,unconfirmed
  email,ed@example.com,,unsubscribed
  sms,+12025550100,,stopped
  webhook,https://example.com/Hook,,`;

test('the list is searched and filtered, page by page', async () => {
  const world = await testWorld({ worker: false });
  const list = listOf(world);
  await list.import(csv);
  await (await newList(world)).import('annette@example.com');

  async function walk(filters: string) {
    const found = [];
    for (let after = '', more = true; more;) {
      const page = await list.ofProject(
        `subscribers(first: 1 after: "${after}" ${filters}) { nodes { address } pageInfo { hasNextPage endCursor } }`,
      );
      found.push(...page.nodes.map(({ address }) => address?.replace('@example.com', '')));
      ({ endCursor: after, hasNextPage: more } = page.pageInfo);
    }
    return found;
  }
  expect(await walk('')).toHaveLength(8);
  expect(await walk('state: SUPPRESSED')).toEqual(['+12025550100', 'cy', 'anna']);
  expect(await walk('state: ACTIVE channel: EMAIL')).toEqual(['ann', 'bo']);
  expect(await walk('suppression: COMPLAINT')).toEqual(['cy']);
  expect(await walk('channel: PUSH')).toEqual([]);
  expect(await walk('search: "ANN"')).toEqual(['ann', 'anna', 'bo']);
  expect(await walk('startsWith: "ANN"')).toEqual(['ann', 'anna']);
  expect(await walk('startsWith: "an" state: SUPPRESSED')).toEqual(['anna']);
  expect(await walk('startsWith: "https://example.com/H"')).toHaveLength(1);

  // A longer list is searched through the index of addresses.
  await list.import(addresses(2000).join('\n'));
  expect(await walk('startsWith: "ANN"')).toEqual(['ann', 'anna']);
  expect(await walk('startsWith: "an" state: ACTIVE')).toEqual(['ann']);

  // Words that the newest do not have are looked up in the trigram indexes, and found without them too.
  await list.import('joanna@example.com');
  const { pool } = world.services;
  for (const change of ['SELECT', 'DROP INDEX "Recipient_address_parts", "Subscriber_name_parts"']) {
    await pool.query(change);
    expect(await walk('search: "ANN"')).toEqual(['joanna', 'ann', 'anna', 'bo']);
    expect(await walk('search: "nna@" state: SUPPRESSED')).toEqual(['anna']);
    expect(await walk('search: "a_n"')).toEqual([]);
  }
});

test('totals follow bulk actions, which stay within the project and never lift an opt-out', async () => {
  const world = await testWorld({ worker: false });
  const [list, other] = [listOf(world), await newList(world)];
  await list.import(csv);
  await other.import('other@example.com');
  const health = async () =>
    Object.values(
      await list.ofProject('listHealth { active unconfirmed bounced complained stopped unsubscribed }'),
    );
  async function act(action: string, filters = '') {
    const subscribers = [...(await list.people('id', filters)), ...(await other.people('id'))].map(
      ({ id }) => id,
    );
    return (await world.mutate('subscribersAct', { project, action, subscribers }, 'changed')).changed;
  }

  expect(await health()).toEqual([3, 1, 1, 1, 1, 1]);
  expect([await act('REACTIVATE'), await health()]).toEqual([1, [4, 1, 0, 1, 1, 1]]);
  expect([await act('UNSUBSCRIBE', 'startsWith: "ann"'), await health()]).toEqual([2, [2, 1, 0, 1, 1, 3]]);
  await foldSubscriberCounts(world.services);
  expect([await act('REMOVE'), await health()]).toEqual([5, [0, 0, 0, 0, 0, 3]]);
  expect(await other.ofProject('subscriberCount')).toBe(1);

  await world.subscribe('cy@example.com');
  expect(await list.states()).toContain('cy@example.com SUPPRESSED');
});
