-- Keeps `SubscriberListing`, `SubscriberCount` and `LikenessCount` equal to the subscribers, for the list and the preview.

-- Equal for subscribers who have made the same choices. The language and zone decide how long an SMS is.
CREATE FUNCTION subscriber_likeness(subscriber "Subscriber", channel text) RETURNS bytea LANGUAGE sql STABLE AS $$
  SELECT substr(sha256(convert_to(concat(
    subscriber_choices(subscriber) - 'confirmedAt',
    CASE WHEN channel = 'sms' THEN ROW(subscriber.language, subscriber."timeZone")::text END), 'UTF8')), 1, 16)
$$;

CREATE FUNCTION list_new_subscribers() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO "SubscriberListing" (id, "projectId", channel, state, suppression, likeness)
  SELECT s.id, s."projectId", r.channel, s.state, coalesce(r.suppression::text, ''), subscriber_likeness(s, r.channel)
  -- The lock makes a suppression that is being written wait for the listing, or the other way round.
  FROM new_rows s, LATERAL (SELECT channel, suppression FROM "Recipient" WHERE id = s.id FOR SHARE) r;
  RETURN NULL;
END $$;

CREATE FUNCTION list_choices() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  UPDATE "SubscriberListing" SET state = NEW.state, likeness = subscriber_likeness(NEW, channel)
  WHERE id = NEW.id AND likeness <> subscriber_likeness(NEW, channel);
  RETURN NULL;
END $$;

CREATE FUNCTION list_suppression() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  UPDATE "SubscriberListing" SET suppression = coalesce(NEW.suppression::text, '') WHERE id = NEW.id;
  RETURN NULL;
END $$;

CREATE FUNCTION unlist_subscribers() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  DELETE FROM "SubscriberListing" WHERE id = ANY (ARRAY(SELECT id FROM old_rows));
  RETURN NULL;
END $$;

CREATE TRIGGER list_new AFTER INSERT ON "Subscriber" REFERENCING NEW TABLE AS new_rows
  FOR EACH STATEMENT EXECUTE FUNCTION list_new_subscribers();
CREATE TRIGGER list_choices AFTER UPDATE ON "Subscriber" FOR EACH ROW EXECUTE FUNCTION list_choices();
CREATE TRIGGER list_suppression AFTER UPDATE OF suppression ON "Recipient"
  FOR EACH ROW WHEN (OLD.suppression IS DISTINCT FROM NEW.suppression) EXECUTE FUNCTION list_suppression();
CREATE TRIGGER unlist AFTER DELETE ON "Subscriber" REFERENCING OLD TABLE AS old_rows
  FOR EACH STATEMENT EXECUTE FUNCTION unlist_subscribers();

-- Its argument is 1 for rows that come, and -1 for rows that go.
CREATE FUNCTION count_listings() RETURNS trigger LANGUAGE plpgsql AS $$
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

CREATE TRIGGER count_new AFTER INSERT ON "SubscriberListing" REFERENCING NEW TABLE AS listings
  FOR EACH STATEMENT EXECUTE FUNCTION count_listings(1);
CREATE TRIGGER count_before_change AFTER UPDATE ON "SubscriberListing" REFERENCING OLD TABLE AS listings
  FOR EACH STATEMENT EXECUTE FUNCTION count_listings('-1');
CREATE TRIGGER count_after_change AFTER UPDATE ON "SubscriberListing" REFERENCING NEW TABLE AS listings
  FOR EACH STATEMENT EXECUTE FUNCTION count_listings(1);
CREATE TRIGGER count_gone AFTER DELETE ON "SubscriberListing" REFERENCING OLD TABLE AS listings
  FOR EACH STATEMENT EXECUTE FUNCTION count_listings('-1');
