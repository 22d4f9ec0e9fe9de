-- Erases a member's number or push endpoint with the last device that has it, however that device is removed.

CREATE FUNCTION erase_device_address() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  UPDATE "Recipient" SET address = NULL
  WHERE id = OLD."recipientId" AND NOT EXISTS (SELECT FROM "MemberDevice" WHERE "recipientId" = OLD."recipientId");
  RETURN NULL;
END $$;

CREATE TRIGGER erase_address AFTER DELETE ON "MemberDevice" FOR EACH ROW EXECUTE FUNCTION erase_device_address();
