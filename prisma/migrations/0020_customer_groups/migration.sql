-- Whom a notice is for also decides on its images, its imported addresses, and the figures of uptime and reports.
CREATE TRIGGER note_page_readers AFTER UPDATE OF "onlyFor" ON "Incident"
  FOR EACH ROW WHEN (OLD."onlyFor" <> NEW."onlyFor") EXECUTE FUNCTION note_site_change('projectId');
CREATE TRIGGER note_page_readers AFTER UPDATE OF "onlyFor" ON "Maintenance"
  FOR EACH ROW WHEN (OLD."onlyFor" <> NEW."onlyFor") EXECUTE FUNCTION note_site_change('projectId');
