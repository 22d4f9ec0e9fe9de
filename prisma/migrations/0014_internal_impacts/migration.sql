-- The history now holds internal incidents too. They count for nothing until they are published.
INSERT INTO "StatusSpan" ("componentId", "causeId", status, since, until)
SELECT affected."componentId", incident.id, affected.status, incident."startedAt", incident."resolvedAt"
FROM "AffectedComponent" affected JOIN "Incident" incident ON incident.id = affected."incidentId"
WHERE incident.internal AND affected.status <> 'OPERATIONAL';
