-- A host name used to need a second setting, the project's status page, before links led to it. Where both were
-- made, the host name is known to work, and now does the job alone. Other projects' links stay as they are.
UPDATE "Project" p SET "linkHostname" = h.name, "statusPageUrl" = NULL
FROM "Hostname" h
WHERE h."projectId" = p.id AND p."statusPageUrl" IN ('https://' || h.name || '/', 'https://' || h.name);
