-- Earlier releases named only members as authors.

UPDATE "IncidentUpdate" SET "madeBy" = jsonb_build_object('actorKind', 'MEMBER', 'actorId', m.id, 'actorName', m.name)
FROM "Member" m WHERE m.id = "authorId" AND "madeBy" IS NULL;

UPDATE "Comment" SET "madeBy" = jsonb_build_object('actorKind', 'MEMBER', 'actorId', m.id, 'actorName', m.name)
FROM "Member" m WHERE m.id = "authorId" AND "madeBy" IS NULL;

UPDATE "Event"
SET "madeBy" = jsonb_build_object('actorKind', 'MEMBER', 'actorId', "actorId", 'actorName', "teamView" #>> '{actor,name}')
WHERE "actorId" IS NOT NULL AND "madeBy" IS NULL;

CREATE INDEX "Event_pruned_personal" ON "Event" (id) WHERE pruned AND reach = 'PERSON';

CREATE INDEX "Recipient_domain" ON "Recipient" ("projectId", split_part(address, '@', 2), id) WHERE channel = 'email';
