DO $$
DECLARE
  payment payments_inbox;
BEGIN
  FOR payment IN SELECT * FROM payments_inbox LOOP
    INSERT INTO payments VALUES (payment.*);
    UPDATE kassa_balance SET amount = amount + payment.amount;
  END LOOP;
  TRUNCATE payments_inbox;
END $$;
