-- Imported ids stand in the JSON files, and an incident's or a maintenance's is a second address of its page.
CREATE FUNCTION note_alias() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF NEW.kind IN ('INCIDENT', 'MAINTENANCE') THEN
    PERFORM note_page_change(NEW."projectId", part, NULL)
    FROM unnest(ARRAY['alias:' || NEW.alias, 'incident:' || NEW."ownId", 'incident:' || OLD."ownId"]) part
    WHERE part IS NOT NULL;
  ELSE
    PERFORM note_page_change(NEW."projectId", 'front', NULL);
  END IF;
  RETURN NULL;
END $$;

CREATE TRIGGER note_page AFTER INSERT OR UPDATE OF "ownId" ON "Alias"
  FOR EACH ROW WHEN (NEW.kind NOT IN ('SUBSCRIBER', 'DRAFT')) EXECUTE FUNCTION note_alias();
