-- A component shows the response times that were last copied, of those of its monitors that say so.
CREATE FUNCTION note_shown_monitor() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  PERFORM note_page_change(OLD."projectId", 'front', NULL);
  RETURN NULL;
END $$;

CREATE FUNCTION note_response_time() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  PERFORM note_page_change("projectId", 'front', NULL) FROM "Monitor" WHERE id = NEW."monitorId";
  RETURN NULL;
END $$;

CREATE TRIGGER note_page_changed AFTER UPDATE OF "showResponseTime", "componentId" ON "Monitor"
  FOR EACH ROW WHEN (OLD."showResponseTime" OR NEW."showResponseTime") EXECUTE FUNCTION note_shown_monitor();
CREATE TRIGGER note_page_gone AFTER DELETE ON "Monitor"
  FOR EACH ROW WHEN (OLD."showResponseTime") EXECUTE FUNCTION note_shown_monitor();
CREATE TRIGGER note_page AFTER INSERT OR UPDATE ON "ShownResponseTime"
  FOR EACH ROW EXECUTE FUNCTION note_response_time();
