-- Earlier releases did not note whether a failed try may have arrived, so any that was tried keeps its words.

UPDATE "Delivery" SET "mayHaveArrived" = true WHERE state IN ('PENDING', 'FAILED') AND tries > 0;
