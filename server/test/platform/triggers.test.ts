import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { waitsForDigest, whyLeftOut } from '../../src/audience/subscribers/matching.ts';
import { catalogue } from '../../src/events/catalogue.ts';
import { packageRoot } from '../../src/platform/paths.ts';
import { queryAt } from '../support/cluster.ts';
import { testDatabase } from '../support/database.ts';
import { testWorld } from '../support/world.ts';

const functions = `FROM pg_proc WHERE pronamespace = 'public'::regnamespace`;
const definitions = `
  SELECT pg_get_functiondef(oid) AS text ${functions}
  UNION ALL SELECT pg_get_triggerdef(t.oid) FROM pg_trigger t JOIN pg_class c ON c.oid = tgrelid
  WHERE NOT tgisinternal AND relnamespace = 'public'::regnamespace ORDER BY 1`;

test('prisma/triggers holds exactly the functions and triggers that the migrations make', async () => {
  const url = await testDatabase();
  const migrated = await queryAt(url, definitions);
  const [{ names }] = await queryAt(
    url,
    `SELECT string_agg(oid::regprocedure::text, ', ') AS names ${functions}`,
  );
  await queryAt(url, `DROP FUNCTION ${names} CASCADE`);
  expect(await queryAt(url, definitions)).toEqual([]);

  const folder = join(packageRoot, 'prisma/triggers');
  for (const name of readdirSync(folder)) await queryAt(url, readFileSync(join(folder, name), 'utf8'));
  expect(await queryAt(url, definitions)).toEqual(migrated);
});

test('subscriber_choices() keeps exactly the columns by which subscribers are matched', async () => {
  const world = await testWorld({ worker: false });
  const { db, pool } = world.services;
  await world.subscribe('reader@example.com');
  const event = await db.event.findUniqueOrThrow({ where: { id: (await world.open()).event } });

  const rules = Object.keys(catalogue).flatMap((type) =>
    [whyLeftOut, waitsForDigest].map((rule) => rule({ ...event, type }).sql),
  );
  const matchedBy = new Set([...rules.join(' ').matchAll(/\bs\."?(\w+)/g)].map(([, column]) => column));
  matchedBy.delete('id');
  const { rows } = await pool.query('SELECT subscriber_choices(s) AS choices FROM "Subscriber" s');
  expect(new Set(Object.keys(rows[0].choices))).toEqual(matchedBy);
});
