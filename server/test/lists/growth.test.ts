import { expect, test } from 'vitest';
import { batchStep } from '../../src/lists/import/apply.ts';
import { notebookInMemory } from '../../src/lists/import/notebook.ts';
import { readList } from '../../src/lists/import/reader.ts';
import { addresses, testWorld } from '../support/world.ts';

test('plans that were made while the list was short do not make an import read all of it for each row', async () => {
  const world = await testWorld({ worker: false });
  const { services } = world;
  await world.subscribe('first@example.com');
  await services.pool.query('ANALYZE "Recipient", "Subscriber", "SubscriberListing"');
  const { id: projectId } = await services.db.project.findFirstOrThrow();

  // One transaction, and so one connection, which keeps a plan once it has used it five times.
  const rowsRead = await services.db.$transaction(async (tx) => {
    const few = [...'abcdefg'].map((name) => [`${name}@example.org`]);
    for (const people of [...few, addresses(500)]) {
      const reader = await readList(services, projectId, [Buffer.from(people.join('\n'))], {});
      const pass = { services, projectId, reader, isDryRun: false, notebook: notebookInMemory() };
      for await (const batch of reader.batches()) await batchStep(pass, batch)(tx);
    }
    const [{ read }] = await tx.$queryRaw`
      SELECT sum(pg_stat_get_xact_tuples_returned(oid))::int AS read FROM pg_class
      WHERE relname LIKE 'Recipient%' OR relname LIKE 'Subscriber%'`;
    return read;
  });

  expect(await services.db.subscriber.count()).toBe(508);
  expect(rowsRead).toBeGreaterThan(500);
  expect(rowsRead).toBeLessThan(500 * 10);
});
