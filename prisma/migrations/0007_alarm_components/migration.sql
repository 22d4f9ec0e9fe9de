-- A finding names each component's own severity. Those stored so far gave all of them the group's.
UPDATE "Alarm" SET finding = finding - 'componentIds' || jsonb_build_object('components', (
  SELECT coalesce(jsonb_object_agg(component, severity), '{}')
  FROM (SELECT jsonb_array_elements_text(finding -> 'componentIds'), finding -> 'severity') pair (component, severity)))
WHERE finding -> 'componentIds' IS NOT NULL;

-- What is held now counts as failing from now, and so is told within 5 minutes.
UPDATE "Alarm" SET "heldSince" = now(),
  "heldUntil" = CASE WHEN hold = 'COOLDOWN' THEN least("heldUntil", now() + interval '5 min') END
WHERE hold IS NOT NULL;
