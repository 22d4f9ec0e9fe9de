-- Resuming a send finds its waiting deliveries by these words, and it is no longer only admins who pause one.

UPDATE "Delivery" SET cause = 'The send was paused.' WHERE state = 'PENDING' AND cause = 'An admin paused the send.';
