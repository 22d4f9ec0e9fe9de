-- What the Prisma schema cannot describe: partial indexes, storage settings and triggers.

CREATE INDEX "Delivery_due" ON "Delivery" ("laneId", urgent, "dueAt", id) WHERE state = 'PENDING';
CREATE INDEX "Delivery_deferred" ON "Delivery" ("recipientId", id) WHERE state = 'DEFERRED';
CREATE INDEX "Delivery_team" ON "Delivery" ("eventId") WHERE urgent;
CREATE INDEX "Event_unpruned" ON "Event" ("createdAt") WHERE NOT pruned;
CREATE INDEX "Event_unplanned" ON "Event" ("threadId", sequence) WHERE "plannedAt" IS NULL;

-- Room in each page lets a claim rewrite its row in place, without touching any index.
ALTER TABLE "Delivery" SET (fillfactor = 50);

CREATE FUNCTION count_new_deliveries() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO "DeliveryCount" AS total ("eventId", "laneId", state, writer, count)
  SELECT "eventId", "laneId", state, pg_backend_pid(), count(*) FROM new_rows GROUP BY 1, 2, 3
  ON CONFLICT ("eventId", "laneId", state, writer)
  DO UPDATE SET count = total.count + excluded.count, "lastAt" = now();
  RETURN NULL;
END $$;

CREATE FUNCTION count_changed_deliveries() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO "DeliveryCount" AS total ("eventId", "laneId", state, writer, count)
  SELECT "eventId", "laneId", state, pg_backend_pid(), sum(change)
  FROM (
    SELECT "eventId", "laneId", state, 1 AS change FROM new_rows
    UNION ALL
    SELECT "eventId", "laneId", state, -1 FROM old_rows
  ) changes
  GROUP BY 1, 2, 3 HAVING sum(change) <> 0
  ON CONFLICT ("eventId", "laneId", state, writer)
  DO UPDATE SET count = total.count + excluded.count, "lastAt" = now();
  RETURN NULL;
END $$;

-- No trigger counts deletions: totals outlive pruned history.
CREATE TRIGGER count_new AFTER INSERT ON "Delivery"
  REFERENCING NEW TABLE AS new_rows
  FOR EACH STATEMENT EXECUTE FUNCTION count_new_deliveries();
CREATE TRIGGER count_changed AFTER UPDATE ON "Delivery"
  REFERENCING OLD TABLE AS old_rows NEW TABLE AS new_rows
  FOR EACH STATEMENT EXECUTE FUNCTION count_changed_deliveries();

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
