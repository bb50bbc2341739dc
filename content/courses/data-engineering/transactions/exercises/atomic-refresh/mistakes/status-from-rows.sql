BEGIN;

DELETE FROM revenue_report;

INSERT INTO revenue_report
SELECT * FROM revenue_by_day WHERE day = '{{ ds }}';

UPDATE report_status SET day = coalesce((SELECT max(day) FROM revenue_report), day);

COMMIT;
