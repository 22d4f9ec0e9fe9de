-- Keeps `DeliveryCount` equal to the ledger, so that an event's progress costs the same at any size.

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
