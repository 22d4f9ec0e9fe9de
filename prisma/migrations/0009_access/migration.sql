-- A deactivation by a project's admin now holds in their projects alone. The audit log says who did it.
WITH by_admin AS (
  SELECT id, "deactivatedAt" FROM "Member" m WHERE EXISTS (
    SELECT FROM "Membership" ms JOIN "AuditEntry" entry USING ("projectId")
    WHERE ms."memberId" = m.id AND entry.action = 'memberDeactivate' AND entry.subject = m.name
      AND entry.at BETWEEN m."deactivatedAt" AND m."deactivatedAt" + interval '1 minute'
      AND entry."actorKind" <> 'ADMIN_KEY' AND entry."actorId" NOT IN (SELECT id FROM "Member" WHERE owner))
), moved AS (
  UPDATE "Membership" SET "deactivatedAt" = by_admin."deactivatedAt" FROM by_admin WHERE "memberId" = by_admin.id
)
UPDATE "Member" SET "deactivatedAt" = NULL, "resetRound" = 1 WHERE id IN (SELECT id FROM by_admin);

-- Open incidents stayed assigned to people who could no longer work on them.
UPDATE "Incident" i SET "assigneeId" = NULL
WHERE "assigneeId" IS NOT NULL AND status <> 'RESOLVED' AND NOT EXISTS (
  SELECT FROM "Member" m LEFT JOIN "Membership" ms ON ms."memberId" = m.id AND ms."projectId" = i."projectId"
  WHERE m.id = i."assigneeId" AND m."deactivatedAt" IS NULL
    AND (m.owner OR (ms.role <> 'VIEWER' AND ms."deactivatedAt" IS NULL)));

CREATE INDEX "Event_held" ON "Event" ("projectId", id) WHERE sending = 'HELD';
