INSERT INTO payments
SELECT * FROM payments_inbox;

UPDATE kassa_balance
SET amount = amount + (SELECT sum(amount) FROM payments_inbox);

DELETE FROM payments_inbox;
