BEGIN;
DELETE FROM revenue_report;
SELECT count(*) AS inside FROM revenue_report;
ROLLBACK;

SELECT count(*) AS afterwards FROM revenue_report;
