CREATE TABLE payouts (pay_date date, courier_id int, amount int, PRIMARY KEY (pay_date, courier_id));
INSERT INTO payouts SELECT '2026-06-01', id, 2000 + id * 100 FROM generate_series(1, 5) AS id;
CREATE TABLE kassa_transfers (courier_id int, amount int, key text UNIQUE);
