-- Keeps a subscriber's earlier choices in `SubscriberHistory`, for "why" and for the check of consent at sending.

-- The columns of a subscriber that decide whether they are told.
CREATE FUNCTION subscriber_choices(subscriber "Subscriber") RETURNS jsonb LANGUAGE sql STABLE AS $$
  SELECT jsonb_build_object(
    'state', subscriber.state,
    'confirmedAt', subscriber."confirmedAt",
    'follows', subscriber.follows,
    'topics', subscriber.topics,
    'incidents', subscriber.incidents,
    'onlyIncidents', subscriber."onlyIncidents",
    'digestHour', subscriber."digestHour",
    'criticalAtOnce', subscriber."criticalAtOnce",
    'minSeverity', subscriber."minSeverity")
$$;

CREATE FUNCTION keep_subscriber_history() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO "SubscriberHistory" ("subscriberId", until, was)
  SELECT id, now(), subscriber_choices(OLD) || jsonb_build_object('suppression', suppression)
  FROM "Recipient" WHERE id = OLD.id;
  RETURN NULL;
END $$;

CREATE FUNCTION keep_suppression_history() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO "SubscriberHistory" ("subscriberId", until, was)
  SELECT id, now(), subscriber_choices(s) || jsonb_build_object('suppression', OLD.suppression)
  FROM "Subscriber" s WHERE id = OLD.id;
  RETURN NULL;
END $$;

CREATE TRIGGER keep_history AFTER UPDATE OF suppression ON "Recipient"
  FOR EACH ROW WHEN (OLD.suppression IS DISTINCT FROM NEW.suppression)
  EXECUTE FUNCTION keep_suppression_history();

CREATE TRIGGER keep_history AFTER UPDATE ON "Subscriber"
  FOR EACH ROW WHEN (subscriber_choices(OLD) <> subscriber_choices(NEW))
  EXECUTE FUNCTION keep_subscriber_history();
