BEGIN;

DELETE FROM revenue_report WHERE day <> '{{ ds }}';

INSERT INTO revenue_report
SELECT * FROM revenue_by_day WHERE day = '{{ ds }}';

UPDATE report_status SET day = '{{ ds }}';

COMMIT;
