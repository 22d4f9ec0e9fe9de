-- The summary of an alarm's incident that nobody has edited is the alarm's own, and it goes on refreshing it.
UPDATE "Incident" SET "summaryByAlarm" = true WHERE "editedAt" IS NULL AND id IN (SELECT "incidentId" FROM "Alarm");
