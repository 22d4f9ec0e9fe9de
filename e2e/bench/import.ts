import { createHash } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { from as copyFrom, to as copyTo } from 'pg-copy-streams';
import { createProject } from '../support/audience.ts';
import { ADMIN_KEY } from '../support/belfry.ts';
import { medians, type Scenario, shown } from './report.ts';
import { Rig } from './rig.ts';

interface Person {
  address: string;
  name: string;
}

/** Like a real list's, the addresses are in no order. */
function person(number: number): Person {
  const hash = createHash('sha256').update(String(number)).digest('hex');
  return { address: `${hash.slice(0, 4)}.${number}@example.com`, name: `Reader ${number}` };
}

async function secondsOf(work: () => Promise<unknown>) {
  const began = performance.now();
  await work();
  return (performance.now() - began) / 1000;
}

async function importThroughApi(rig: Rig, people: Person[]) {
  const body = `email,name\n${people.map(({ address, name }) => `${address},${name}\n`).join('')}`;
  let id = '';
  async function reaches(state: string) {
    for (;;) {
      const { project } = await rig.belfry.graphql(
        `{ project(slug: "shop") { upload: subscriberImport(id: "${id}") { state problem result { added } } } }`,
      );
      const { upload } = project;
      if (upload.problem) throw new Error(upload.problem);
      if (upload.state === state) return upload.result.added as number;
      await sleep(200);
    }
  }

  const check = await secondsOf(async () => {
    const headers = { authorization: `Bearer ${ADMIN_KEY}`, 'content-type': 'text/csv' };
    const response = await fetch(`${rig.belfry.url}/lists/shop/imports`, { method: 'POST', headers, body });
    ({ id } = await response.json());
    await reaches('CHECKED');
  });
  const adding = await secondsOf(async () => {
    await rig.belfry.graphql(
      `mutation { subscriberImportStart(input: { import: "${id}" }) { userErrors { message } } }`,
    );
    const added = await reaches('DONE');
    if (added !== people.length) throw new Error(`Only ${added} of ${people.length} were added.`);
  });
  return { check, whole: check + adding };
}

/** Copies the very rows that the import stored into a table with the same indexes, but no triggers or foreign keys. */
function secondsToCopy(rig: Rig, table: string) {
  return rig.belfry.withDatabase(async (client) => {
    await client.query(`CREATE TABLE "Bare${table}" (LIKE "${table}" INCLUDING ALL)`);
    const rows = await buffer(client.query(copyTo(`COPY "${table}" TO STDOUT`)));
    return secondsOf(() => pipeline([rows], client.query(copyFrom(`COPY "Bare${table}" FROM STDIN`))));
  });
}

export const importing: Scenario = async ({ size, rounds }) => {
  const people = Array.from({ length: size(1_000_000) }, (_, number) => person(number));
  const { check, whole, oneTable, threeTables } = await medians(rounds, () =>
    Rig.with(async (rig) => {
      await rig.start({});
      await createProject(rig.belfry, 'shop');
      const imported = await importThroughApi(rig, people);
      // What the import left for PostgreSQL to tidy up must not slow the baseline.
      await rig.belfry.sql('VACUUM ANALYZE "Recipient", "Subscriber", "SubscriberListing", "ImportSighting"');
      await rig.belfry.sql('CHECKPOINT');
      const oneTable = await secondsToCopy(rig, 'Recipient');
      const subscribers = await secondsToCopy(rig, 'Subscriber');
      const listings = await secondsToCopy(rig, 'SubscriberListing');
      return { ...imported, oneTable, threeTables: oneTable + subscribers + listings };
    }),
  );
  const row = { work: `importing ${shown(people.length)} rows, with the check`, unit: 's', figure: whole };
  return [
    {
      ...row,
      baseline: ['`COPY` into a table like that of addresses', oneTable],
      goal: { atMost: 5 },
    },
    { ...row, baseline: ['`COPY` of all three rows of each subscriber', threeTables] },
    { work: 'its upload and check', unit: 's', figure: check },
  ];
};
