-- Keeps `DailyCount`, from which the overview's charts are drawn.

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
