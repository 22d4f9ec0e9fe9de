-- Editions know the host names that their project has given up, so that old links arrive without the database.
CREATE TRIGGER note_page AFTER INSERT OR UPDATE OR DELETE ON "FormerHostname"
  FOR EACH ROW EXECUTE FUNCTION note_site_change('projectId');
