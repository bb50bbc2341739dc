DELETE FROM revenue_report;

SELECT 1 / 0; -- the crash

INSERT INTO revenue_report
SELECT * FROM revenue_by_day WHERE day = '2026-05-31';
