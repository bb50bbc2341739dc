BEGIN;

INSERT INTO payments
SELECT * FROM payments_inbox;

UPDATE kassa_balance
SET amount = amount + (SELECT coalesce(sum(amount), 0) FROM payments_inbox);

DELETE FROM payments_inbox;

COMMIT;
