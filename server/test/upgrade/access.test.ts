import { expect, test } from 'vitest';
import { prepareDatabase } from '../../src/cli/prepare-database.ts';
import { releasedDatabase } from './machine.ts';

test("an upgrade confines a project admin's deactivation to their projects, and unassigns who has left", async () => {
  const { url, pool, db, settings, log } = await releasedDatabase();
  await pool.query(`
    INSERT INTO "Member" (id, email, name, "passwordHash", "deactivatedAt")
    SELECT gen_random_uuid(), name || '@example.com', name, '', now() FROM unnest('{by-admin,by-owner}'::text[]) name;
    INSERT INTO "Membership" SELECT p.id, m.id, 'RESPONDER' FROM "Project" p, "Member" m
    WHERE p.slug = 'shop' AND m.name LIKE 'by-%';
    INSERT INTO "AuditEntry" ("projectId", at, "actorKind", "actorId", "actorName", action, subject, details)
    SELECT p.id, now(), 'MEMBER', actor, '', 'memberDeactivate', subject, '[]' FROM "Project" p,
      (VALUES ('by-admin', gen_random_uuid()), ('by-owner', (SELECT id FROM "Member" WHERE owner))) did (subject, actor);
    UPDATE "Incident" SET "assigneeId" = (SELECT id FROM "Member" WHERE name = 'by-admin')`);
  await prepareDatabase(settings, url, log);

  const members = await db.member.findMany({
    where: { name: { startsWith: 'by-' } },
    include: { memberships: true },
    orderBy: { name: 'asc' },
  });
  expect(members).toMatchObject([
    { deactivatedAt: null, memberships: [{ deactivatedAt: expect.any(Date) }] },
    { deactivatedAt: expect.any(Date), memberships: [{ deactivatedAt: null }] },
  ]);
  const open = await db.incident.findMany({ where: { status: { not: 'RESOLVED' } } });
  expect(new Set(open.map(({ assigneeId }) => assigneeId))).toEqual(new Set([null]));
});
