import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { NotificationKind } from '../../src/generated/prisma/client.ts';
import { migrate } from '../../src/platform/migrate.ts';
import { releasedDatabase } from './machine.ts';

test('a member who had turned off every kind of mail gets no new kind, and anyone else does', async () => {
  const { pool, db } = await releasedDatabase();
  const earlier = mkdtempSync(join(tmpdir(), 'belfry-migrations-'));
  onTestFinished(() => rmSync(earlier, { recursive: true }));
  cpSync(join(import.meta.dirname, '../../../prisma/migrations'), earlier, {
    recursive: true,
    filter: (path) => !(parseInt(basename(path)) > 20),
  });
  await migrate(pool, earlier);
  await pool.query(`
    INSERT INTO "Member" (id, email, name, "passwordHash")
    SELECT gen_random_uuid(), name || '@example.com', name, '' FROM unnest('{off-all,off-some}'::text[]) name;
    INSERT INTO "MailOptOut" ("memberId", "projectId", kind)
    SELECT m.id, p.id, kind FROM "Member" m, "Project" p, unnest(enum_range(NULL::"NotificationKind")) kind
    WHERE p.slug = 'shop' AND (m.name = 'off-all' OR (m.name = 'off-some' AND kind <> 'STATUS'));
    INSERT INTO "MailPreferences"
      ("memberId", assigned, mentioned, comment, watched, trouble, status, "batchMinutes", "digestHour", "timeZone", paused)
    SELECT id, 'OFF', 'OFF', 'OFF', 'OFF', 'OFF', CASE name WHEN 'off-all' THEN 'OFF' ELSE 'DIGEST' END::"Pace", 5, 8, 'UTC', false
    FROM "Member" WHERE name LIKE 'off-%'`);
  await migrate(pool);

  async function offFor(name: string) {
    const where = { member: { name } };
    const preferences = await db.mailPreferences.findFirstOrThrow({ where });
    return [
      await db.mailOptOut.count({ where }),
      Object.values(preferences).filter((pace) => pace === 'OFF').length,
    ];
  }
  const every = Object.keys(NotificationKind).length;
  expect([await offFor('off-all'), await offFor('off-some')]).toEqual([
    [every, every],
    [5, 5],
  ]);
});
