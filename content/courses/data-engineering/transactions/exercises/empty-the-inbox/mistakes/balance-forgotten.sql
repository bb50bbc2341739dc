BEGIN;

INSERT INTO payments
SELECT * FROM payments_inbox;

DELETE FROM payments_inbox;

COMMIT;
