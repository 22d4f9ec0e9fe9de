-- Priorities replace "urgent", whose two indexes went with the column.

UPDATE "Delivery" SET priority = 0 WHERE reason <> 'SUBSCRIBER';

CREATE INDEX "Delivery_due" ON "Delivery" ("laneId", priority, "dueAt", id) WHERE state = 'PENDING';
CREATE INDEX "Delivery_team" ON "Delivery" ("eventId") WHERE reason <> 'SUBSCRIBER';
CREATE INDEX "Delivery_doubted" ON "Delivery" ("laneId", "doubtedAt") WHERE "doubtedAt" IS NOT NULL;
