CREATE INDEX "IncidentUpdate_promised" ON "IncidentUpdate" ("nextUpdateBy") WHERE "nextUpdateBy" IS NOT NULL AND NOT "promiseRanOut";

-- Whoever has turned off every kind of mail does not get the new kinds either.
INSERT INTO "MailOptOut" ("memberId", "projectId", kind)
SELECT "memberId", "projectId", unnest('{REMINDER,PROPOSAL}'::"NotificationKind"[]) FROM "MailOptOut"
WHERE kind IN ('ASSIGNED', 'MENTIONED', 'COMMENT', 'WATCHED', 'STATUS', 'TROUBLE')
GROUP BY "memberId", "projectId" HAVING count(*) = 6;

UPDATE "MailPreferences" SET reminder = 'OFF', proposal = 'OFF'
WHERE 'OFF' = ALL (ARRAY[assigned, mentioned, comment, watched, status, trouble]);
