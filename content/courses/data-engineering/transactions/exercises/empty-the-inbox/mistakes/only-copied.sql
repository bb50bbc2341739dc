INSERT INTO payments
SELECT * FROM payments_inbox;
