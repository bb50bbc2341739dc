WITH taken AS (DELETE FROM payments_inbox RETURNING *),
     added AS (INSERT INTO payments SELECT * FROM taken RETURNING amount)
UPDATE kassa_balance SET amount = amount + coalesce((SELECT sum(amount) FROM added), 0);
