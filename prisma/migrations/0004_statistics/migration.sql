-- The delivery history, the overview's daily figures, and tracking.

-- Pending rows are left out, so that planning and claiming pay nothing for it.
CREATE INDEX "Delivery_history" ON "Delivery" ("laneId", state, "eventId", id) WHERE state <> 'PENDING';
CREATE INDEX "Event_opening" ON "Event" ("projectId", "createdAt") WHERE type = 'incident.opened' AND sequence = 1;
CREATE INDEX "Engagement_inactive" ON "Engagement" ("projectId", id)
  WHERE "lastMailedAt" - greatest("firstMailedAt", "lastActiveAt") >= interval '730 days';

CREATE FUNCTION count_daily(project uuid, at timestamptz, what "DailyMeasure", change bigint, via text DEFAULT '')
RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  IF change = 0 THEN RETURN; END IF;
  INSERT INTO "DailyCount" AS total ("projectId", day, measure, channel, writer, count)
  VALUES (project, (at AT TIME ZONE 'UTC')::date, what, via, pg_backend_pid(), change)
  ON CONFLICT ("projectId", day, measure, channel, writer) DO UPDATE SET count = total.count + excluded.count;
END $$;

-- A delivery counts on its event's day, so that a failure which is resent leaves the day that it was counted on.
CREATE FUNCTION count_daily_deliveries() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  PERFORM count_daily(e."projectId", e."createdAt", NEW.state::text::"DailyMeasure", NEW.count - coalesce(OLD.count, 0), lane.channel)
  FROM "Event" e, "Lane" lane WHERE e.id = NEW."eventId" AND lane.id = NEW."laneId";
  RETURN NULL;
END $$;

-- Writer 0 only sums up what has been counted already.
CREATE TRIGGER count_daily AFTER INSERT OR UPDATE ON "DeliveryCount"
  FOR EACH ROW WHEN (NEW.writer <> 0 AND NEW.state IN ('SENT', 'FAILED', 'CAPTURED'))
  EXECUTE FUNCTION count_daily_deliveries();

-- Its argument is the measure.
CREATE FUNCTION count_daily_listings() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  PERFORM count_daily("projectId", now(), TG_ARGV[0]::"DailyMeasure", count(*))
  FROM listings WHERE state = 'ACTIVE' AND suppression = '' GROUP BY "projectId";
  RETURN NULL;
END $$;

CREATE FUNCTION count_daily_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF NEW.state = 'ACTIVE' AND NEW.suppression = '' THEN
    PERFORM count_daily(NEW."projectId", now(), 'GAINED', 1);
  ELSE
    PERFORM count_daily(NEW."projectId", now(), 'LOST', 1);
    IF NEW.state = 'UNSUBSCRIBED' OR NEW.suppression = 'OPT_OUT' THEN
      PERFORM count_daily(NEW."projectId", now(), 'UNSUBSCRIBED', 1);
    END IF;
  END IF;
  RETURN NULL;
END $$;

CREATE TRIGGER count_daily_new AFTER INSERT ON "SubscriberListing" REFERENCING NEW TABLE AS listings
  FOR EACH STATEMENT EXECUTE FUNCTION count_daily_listings('GAINED');
CREATE TRIGGER count_daily_gone AFTER DELETE ON "SubscriberListing" REFERENCING OLD TABLE AS listings
  FOR EACH STATEMENT EXECUTE FUNCTION count_daily_listings('LOST');
CREATE TRIGGER count_daily_change AFTER UPDATE ON "SubscriberListing"
  FOR EACH ROW WHEN ((OLD.state = 'ACTIVE' AND OLD.suppression = '') <> (NEW.state = 'ACTIVE' AND NEW.suppression = ''))
  EXECUTE FUNCTION count_daily_change();

-- Notes the mails that `withTracking` has marked, once they are sent.
CREATE FUNCTION note_tracked_mail() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  lanes int[] := ARRAY(
    SELECT lane.id FROM "Project" project JOIN "Lane" lane ON lane."projectId" = project.id
    WHERE project.tracking AND lane.channel = 'email');
BEGIN
  IF lanes = '{}' THEN RETURN NULL; END IF;

  PERFORM count_daily("projectId", "createdAt", 'TRACKED', mails)
  FROM (
    SELECT "eventId", count(*) AS mails FROM (
      SELECT id, "eventId", "laneId" FROM new_rows WHERE state = 'SENT' AND reason = 'SUBSCRIBER'
      EXCEPT SELECT id, "eventId", "laneId" FROM old_rows WHERE state = 'SENT'
    ) sent WHERE "laneId" = ANY (lanes) GROUP BY 1
  ) tracked, LATERAL (SELECT "projectId", "createdAt" FROM "Event" WHERE id = "eventId" LIMIT 1) e;

  -- Whoever is locked may be leaving, and is passed over: sending never waits for them.
  INSERT INTO "Engagement" AS known (id, "projectId", "firstMailedAt", "lastMailedAt")
  SELECT id, "projectId", now(), now() FROM "Subscriber"
  WHERE state = 'ACTIVE' AND id = ANY (ARRAY(
    SELECT "recipientId" FROM new_rows
    WHERE state = 'SENT' AND reason = 'SUBSCRIBER' AND "laneId" = ANY (lanes)))
  ORDER BY id FOR SHARE SKIP LOCKED
  ON CONFLICT (id) DO UPDATE SET "lastMailedAt" = excluded."lastMailedAt";
  RETURN NULL;
END $$;

CREATE TRIGGER note_tracked AFTER UPDATE ON "Delivery"
  REFERENCING OLD TABLE AS old_rows NEW TABLE AS new_rows
  FOR EACH STATEMENT EXECUTE FUNCTION note_tracked_mail();
