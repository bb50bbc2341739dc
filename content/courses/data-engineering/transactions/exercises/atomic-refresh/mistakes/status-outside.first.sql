UPDATE report_status SET day = '{{ ds }}';

BEGIN;

DELETE FROM revenue_report;

INSERT INTO revenue_report
SELECT * FROM revenue_by_day WHERE day = '{{ ds }}';

COMMIT;
