-- Notes in `PageChange` which parts of a project's public site must be read again, whoever made the change.

CREATE FUNCTION note_page_change(project uuid, part text, at timestamptz) RETURNS void LANGUAGE sql AS $$
  INSERT INTO "PageChange" (transaction, "projectId", part, at)
  VALUES (pg_current_xact_id()::text::bigint, project, part, at);
  SELECT pg_notify('belfry', 'pages');
$$;

-- For a row that every page may show. The arguments are the column that names its project, and the columns to ignore.
CREATE FUNCTION note_site_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF to_jsonb(OLD) - TG_ARGV[1:] IS DISTINCT FROM to_jsonb(NEW) - TG_ARGV[1:] THEN
    PERFORM note_page_change((coalesce(to_jsonb(NEW), to_jsonb(OLD)) ->> TG_ARGV[0])::uuid, 'all', NULL);
  END IF;
  RETURN NULL;
END $$;

-- For a row that has a part of its own. The arguments are the kind of part, and the columns of its name and its time.
CREATE FUNCTION note_part_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  PERFORM note_page_change(project::uuid, TG_ARGV[0] || ':' || name, at::timestamptz)
  FROM (
    SELECT DISTINCT version ->> 'projectId' AS project, version ->> TG_ARGV[1] AS name, version ->> TG_ARGV[2] AS at
    FROM unnest(ARRAY[to_jsonb(OLD), to_jsonb(NEW)]) version WHERE version IS NOT NULL) versions;
  RETURN NULL;
END $$;

CREATE FUNCTION note_incident_detail() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  PERFORM note_page_change("projectId", 'incident:' || id, "startedAt")
  FROM "Incident" WHERE id = coalesce(NEW."incidentId", OLD."incidentId") AND NOT internal;
  RETURN NULL;
END $$;

CREATE FUNCTION note_maintenance_detail() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  PERFORM note_page_change("projectId", 'incident:' || id, "startsAt")
  FROM "Maintenance" WHERE id = coalesce(NEW."maintenanceId", OLD."maintenanceId");
  RETURN NULL;
END $$;

CREATE FUNCTION note_status_span() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  PERFORM note_page_change("projectId", 'uptime', least(OLD.since, NEW.since))
  FROM "Component" WHERE id = coalesce(NEW."componentId", OLD."componentId");
  RETURN NULL;
END $$;

CREATE FUNCTION note_component_status() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  PERFORM note_page_change(NEW."projectId", 'front', NULL);
  RETURN NULL;
END $$;

CREATE TRIGGER note_page AFTER INSERT OR UPDATE OR DELETE ON "Project"
  FOR EACH ROW EXECUTE FUNCTION note_site_change('id', 'lastIncident');
CREATE TRIGGER note_page AFTER INSERT OR UPDATE OR DELETE ON "Hostname"
  FOR EACH ROW EXECUTE FUNCTION note_site_change('projectId');
CREATE TRIGGER note_page AFTER INSERT OR UPDATE OR DELETE ON "FormerHostname"
  FOR EACH ROW EXECUTE FUNCTION note_site_change('projectId');
CREATE TRIGGER note_page AFTER INSERT OR UPDATE OR DELETE ON "Brand"
  FOR EACH ROW EXECUTE FUNCTION note_site_change('projectId');
CREATE TRIGGER note_page AFTER INSERT OR UPDATE OR DELETE ON "Provider"
  FOR EACH ROW EXECUTE FUNCTION note_site_change('projectId');
CREATE TRIGGER note_page AFTER INSERT OR UPDATE OR DELETE ON "SignUpSettings"
  FOR EACH ROW EXECUTE FUNCTION note_site_change('projectId');
CREATE TRIGGER note_page AFTER INSERT OR UPDATE OR DELETE ON "Mirror"
  FOR EACH ROW EXECUTE FUNCTION note_site_change('projectId', 'currentAt', 'failure');
CREATE TRIGGER note_page AFTER INSERT OR UPDATE OR DELETE ON "ComponentGroup"
  FOR EACH ROW EXECUTE FUNCTION note_site_change('projectId');
CREATE TRIGGER note_page AFTER INSERT OR UPDATE OR DELETE ON "Component"
  FOR EACH ROW EXECUTE FUNCTION note_site_change('projectId', 'status', 'ownStatus', 'toldStatus', 'worstTold', 'tellAt');
CREATE TRIGGER note_page_status AFTER UPDATE OF status ON "Component"
  FOR EACH ROW WHEN (OLD.status <> NEW.status) EXECUTE FUNCTION note_component_status();
CREATE TRIGGER note_page AFTER INSERT OR UPDATE OR DELETE ON "StatusSpan"
  FOR EACH ROW EXECUTE FUNCTION note_status_span();

CREATE TRIGGER note_page_new AFTER INSERT ON "Incident"
  FOR EACH ROW WHEN (NOT NEW.internal) EXECUTE FUNCTION note_part_change('incident', 'id', 'startedAt');
CREATE TRIGGER note_page_changed AFTER UPDATE ON "Incident"
  FOR EACH ROW WHEN (NOT (OLD.internal AND NEW.internal)) EXECUTE FUNCTION note_part_change('incident', 'id', 'startedAt');
CREATE TRIGGER note_page_gone AFTER DELETE ON "Incident"
  FOR EACH ROW WHEN (NOT OLD.internal) EXECUTE FUNCTION note_part_change('incident', 'id', 'startedAt');
CREATE TRIGGER note_page AFTER INSERT OR UPDATE OR DELETE ON "IncidentUpdate"
  FOR EACH ROW EXECUTE FUNCTION note_incident_detail();
CREATE TRIGGER note_page AFTER INSERT OR UPDATE OR DELETE ON "AffectedComponent"
  FOR EACH ROW EXECUTE FUNCTION note_incident_detail();

CREATE TRIGGER note_page AFTER INSERT OR UPDATE OR DELETE ON "Maintenance"
  FOR EACH ROW EXECUTE FUNCTION note_part_change('incident', 'id', 'startsAt');
CREATE TRIGGER note_page AFTER INSERT OR UPDATE OR DELETE ON "MaintenanceUpdate"
  FOR EACH ROW EXECUTE FUNCTION note_maintenance_detail();
CREATE TRIGGER note_page AFTER INSERT OR UPDATE OR DELETE ON "MaintainedComponent"
  FOR EACH ROW EXECUTE FUNCTION note_maintenance_detail();

-- The uptime page of a report's period lists it, whichever year that is.
CREATE TRIGGER note_page AFTER INSERT OR UPDATE OR DELETE ON "Report"
  FOR EACH ROW EXECUTE FUNCTION note_site_change('projectId');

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

-- Whom a notice is for also decides on its images, its imported addresses, and the figures of uptime and reports.
CREATE TRIGGER note_page_readers AFTER UPDATE OF "onlyFor" ON "Incident"
  FOR EACH ROW WHEN (OLD."onlyFor" <> NEW."onlyFor") EXECUTE FUNCTION note_site_change('projectId');
CREATE TRIGGER note_page_readers AFTER UPDATE OF "onlyFor" ON "Maintenance"
  FOR EACH ROW WHEN (OLD."onlyFor" <> NEW."onlyFor") EXECUTE FUNCTION note_site_change('projectId');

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
