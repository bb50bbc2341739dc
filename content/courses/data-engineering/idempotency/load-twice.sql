TRUNCATE appended, replaced;

-- Append, twice
INSERT INTO appended SELECT * FROM june_1;
INSERT INTO appended SELECT * FROM june_1;

-- Delete and insert, twice
BEGIN;
DELETE FROM replaced WHERE order_date = '2026-06-01';
INSERT INTO replaced SELECT * FROM june_1;
COMMIT;
BEGIN;
DELETE FROM replaced WHERE order_date = '2026-06-01';
INSERT INTO replaced SELECT * FROM june_1;
COMMIT;

SELECT 'append' AS load, count(*) AS orders, sum(amount) AS revenue FROM appended
UNION ALL
SELECT 'delete and insert', count(*), sum(amount) FROM replaced;
