-- Unsubscribing has always moved "historyFrom" to that moment.
UPDATE "Subscriber" SET "unsubscribedAt" = "historyFrom"
WHERE state = 'UNSUBSCRIBED' OR id IN (SELECT "subscriberId" FROM "SubscriberHistory" WHERE was ->> 'state' = 'UNSUBSCRIBED');

-- Earlier reports may name people who were erased since, and only the secret key could tell whom.
-- Their lines stay, by which the rows can be found in the file.
UPDATE "ImportRefusal" SET cells = '{}', cause = regexp_replace(cause, '".*"', '"…"');
UPDATE "SubscriberImport" SET tally = tally || '{"unknownComponents": []}' WHERE state = 'DONE';
