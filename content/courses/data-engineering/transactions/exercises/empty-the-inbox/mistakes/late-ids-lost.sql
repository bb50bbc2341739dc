BEGIN;

INSERT INTO payments
SELECT * FROM payments_inbox
WHERE payment_id > (SELECT max(payment_id) FROM payments);

UPDATE kassa_balance
SET amount = amount + (SELECT coalesce(sum(amount), 0) FROM payments_inbox);

DELETE FROM payments_inbox;

COMMIT;
