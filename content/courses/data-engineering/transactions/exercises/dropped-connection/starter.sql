INSERT INTO load_log VALUES ('started');

BEGIN;
DELETE FROM revenue_report;
INSERT INTO revenue_report
SELECT * FROM revenue_by_day WHERE day = '2026-05-31';
INSERT INTO load_log VALUES ('finished');
COMMIT;
