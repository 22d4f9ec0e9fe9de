-- Unsubscribing has always moved "historyFrom" to that moment.
UPDATE "Subscriber" SET "unsubscribedAt" = "historyFrom"
WHERE state = 'UNSUBSCRIBED' OR id IN (SELECT "subscriberId" FROM "SubscriberHistory" WHERE was ->> 'state' = 'UNSUBSCRIBED');

-- An address, URL or phone number in an earlier report may be of someone who was erased since, which only the secret key
-- could tell. The row's line stays, by which it can be found in the file.
UPDATE "ImportRefusal" SET cells = '{}', cause = regexp_replace(cause, '".*"', '"…"')
WHERE array_to_string(cells, ',') ~* '\S@\S+\.\S|https?://|(\d[ ()./-]*){7}';
UPDATE "SubscriberImport" SET tally = tally || '{"unknownComponents": []}' WHERE state = 'DONE';
