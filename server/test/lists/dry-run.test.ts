import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hashUnder, hexOf, listKeyOf } from '../../src/ledger/recipients.ts';
import { passOverImport } from '../../src/lists/import/pass.ts';
import { testWorld } from '../support/world.ts';
import { COUNTS, newList } from './support.ts';

const HEADER = 'email,state,source,confirmed_at,unsubscribed_at,address_hash';
const [EARLIER, SIGNED_UP, LATER] = [2020, 2021, 2022].map((year) => `${year}-01-01 12:00`);
/** Enough refused rows to end a batch. */
const GAP = Array(2000).fill('bad,,,,,').join('\n');

const row = fc.record({
  person: fc.constantFrom(...'abcde'),
  kind: fc.constantFrom(
    'active',
    'signed up',
    'asking',
    'unconfirmed',
    'bounced',
    'unsubscribed',
    'own hash',
    'foreign hash',
  ),
  time: fc.constantFrom('', EARLIER, LATER),
});
const eachOnce = fc.uniqueArray(row, { selector: ({ person }) => person, minLength: 3 });

test('a dry run changes nothing, and counts what the import then does', async () => {
  const world = await testWorld({ worker: false });
  const { db, vault } = world.services;
  const keyOf = async (slug: string) =>
    listKeyOf(vault, (await db.project.findUniqueOrThrow({ where: { slug } })).id);
  const exported = (key, email) => `${hexOf(key)}:${hashUnder(key, 'email', email)}`;
  const foreignKey = await keyOf('shop');
  // The other project is in this database, with the very fingerprints that its export holds.
  await world.subscribe(...[...'abcde'].map((person) => `${person}@example.com`));
  const seen = { unsubscribed: 0, suppressed: 0, outdated: 0 };

  async function check(earlier, rows, gapAt: number | null, isUpload: boolean) {
    const list = await newList(world, COUNTS);
    const ownKey = await keyOf(list.project);
    const lineOf = ({ person, kind, time }) => {
      const email = `${person}@example.com`;
      return (
        {
          'signed up': `${email},active,sign_up,${SIGNED_UP}`,
          asking: `${email},unconfirmed,sign_up`,
          unsubscribed: `${email},unsubscribed,,,${time}`,
          'own hash': `,,,,${time},${exported(ownKey, email)}`,
          'foreign hash': `,,,,${time},${exported(foreignKey, email)}`,
        }[kind] ?? `${email},${kind},,${time}`
      );
    };
    await list.import([HEADER, ...earlier.map(lineOf)].join('\n'));
    const csv = [HEADER, ...rows.map((one, index) => (index === gapAt ? `${GAP}\n` : '') + lineOf(one))].join(
      '\n',
    );
    const { id } = isUpload ? (await list.file('imports', csv)).json() : { id: null };
    async function run(dryRun: boolean) {
      if (!isUpload) return list.import(csv, { dryRun });
      if (!dryRun) await world.mutate('subscriberImportStart', { import: id });
      await passOverImport(world.services, { id, pass: dryRun ? 1 : 2 });
      return (await list.upload(id)).result;
    }

    const before = await list.people('address state');
    const foreseen = await run(true);
    expect(await list.people('address state')).toEqual(before);
    const done = await run(false);
    expect(done).toEqual(foreseen);
    for (const count in seen) seen[count] += done[count];

    // With one row a person, the counts can be read off the list itself.
    if (new Set(rows.map(({ person }) => person)).size < rows.length) return;
    const after = await list.people('address state');
    const stateIn = (people, address) => people.find((one) => one.address === address)?.state;
    const changed = (isCounted) =>
      rows.filter(({ person }) =>
        isCounted(stateIn(before, `${person}@example.com`), stateIn(after, `${person}@example.com`)),
      ).length;
    expect(done.unsubscribed).toBe(changed((was, is) => was && !is));
    expect(done.suppressed).toBe(changed((was, is) => was === 'ACTIVE' && is === 'SUPPRESSED'));
    expect(done.added - done.inactive).toBe(changed((was, is) => was !== 'ACTIVE' && is === 'ACTIVE'));
    expect(done.added + done.existing).toBe(rows.length);
  }

  const files = fc.oneof(eachOnce, fc.array(row, { minLength: 4, maxLength: 12 }));
  const gaps = fc.option(fc.integer({ min: 2, max: 5 }), { freq: 2 });
  await fc.assert(fc.asyncProperty(eachOnce, files, gaps, fc.boolean(), check), { seed: 13, numRuns: 16 });
  expect(Object.values(seen)).not.toContain(0);

  // Two exports in one file: the first adds someone whom the second, a batch later, knows to have left.
  const joined = ['active', 'foreign hash'].map((kind) => ({ person: 'a', kind, time: '' }));
  for (const isUpload of [false, true])
    await check([{ person: 'b', kind: 'active', time: '' }], joined, 1, isUpload);
});
