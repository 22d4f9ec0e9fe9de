-- Counts the subscribers who are alike, for the preview, and indexes the insides of addresses and names.

-- Equal for subscribers who have made the same choices. The language and zone decide how long an SMS is.
CREATE FUNCTION subscriber_likeness(subscriber "Subscriber", channel text) RETURNS bytea LANGUAGE sql STABLE AS $$
  SELECT substr(sha256(convert_to(concat(
    subscriber_choices(subscriber) - 'confirmedAt',
    CASE WHEN channel = 'sms' THEN ROW(subscriber.language, subscriber."timeZone")::text END), 'UTF8')), 1, 16)
$$;

ALTER TABLE "SubscriberListing" DISABLE TRIGGER USER;
UPDATE "SubscriberListing" l SET likeness = subscriber_likeness(s, l.channel) FROM "Subscriber" s WHERE s.id = l.id;
ALTER TABLE "SubscriberListing" ENABLE TRIGGER USER;
INSERT INTO "LikenessCount" ("projectId", likeness, channel, suppression, writer, count)
SELECT "projectId", likeness, channel, suppression, 0, count(*) FROM "SubscriberListing" GROUP BY 1, 2, 3, 4;

CREATE OR REPLACE FUNCTION list_new_subscribers() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO "SubscriberListing" (id, "projectId", channel, state, suppression, likeness)
  SELECT s.id, s."projectId", r.channel, s.state, coalesce(r.suppression::text, ''), subscriber_likeness(s, r.channel)
  -- The lock makes a suppression that is being written wait for the listing, or the other way round.
  FROM new_rows s, LATERAL (SELECT channel, suppression FROM "Recipient" WHERE id = s.id FOR SHARE) r;
  RETURN NULL;
END $$;

DROP FUNCTION list_state CASCADE;

CREATE FUNCTION list_choices() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  UPDATE "SubscriberListing" SET state = NEW.state, likeness = subscriber_likeness(NEW, channel)
  WHERE id = NEW.id AND likeness <> subscriber_likeness(NEW, channel);
  RETURN NULL;
END $$;

CREATE TRIGGER list_choices AFTER UPDATE ON "Subscriber" FOR EACH ROW EXECUTE FUNCTION list_choices();

CREATE OR REPLACE FUNCTION count_listings() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO "SubscriberCount" AS total ("projectId", channel, state, suppression, writer, count)
  SELECT "projectId", channel, state, suppression, pg_backend_pid(), count(*) * TG_ARGV[0]::int
  FROM listings GROUP BY 1, 2, 3, 4
  ON CONFLICT ("projectId", channel, state, suppression, writer) DO UPDATE SET count = total.count + excluded.count;
  INSERT INTO "LikenessCount" AS total ("projectId", likeness, channel, suppression, writer, count)
  SELECT "projectId", likeness, channel, suppression, pg_backend_pid(), count(*) * TG_ARGV[0]::int
  FROM listings GROUP BY 1, 2, 3, 4
  ON CONFLICT ("projectId", likeness, channel, suppression, writer) DO UPDATE SET count = total.count + excluded.count;
  RETURN NULL;
END $$;

-- A search finds the same without these indexes, so a server that lacks pg_trgm, or forbids it, goes without them.
DO $$
DECLARE
  home regnamespace;
BEGIN
  IF NOT EXISTS (SELECT FROM pg_extension WHERE extname = 'pg_trgm') THEN
    CREATE SCHEMA IF NOT EXISTS belfry_extensions;
    CREATE EXTENSION pg_trgm SCHEMA belfry_extensions;
  END IF;
  SELECT extnamespace INTO home FROM pg_extension WHERE extname = 'pg_trgm';
  EXECUTE format(
    'CREATE INDEX "Recipient_address_parts" ON "Recipient" USING gin (address %s.gin_trgm_ops) WHERE address IS NOT NULL', home);
  EXECUTE format(
    'CREATE INDEX "Subscriber_name_parts" ON "Subscriber" USING gin (name %s.gin_trgm_ops) WHERE name IS NOT NULL', home);
EXCEPTION WHEN OTHERS THEN
  RAISE WARNING 'Subscribers will be searched without an index: %', SQLERRM;
END $$;
