BEGIN;

DELETE FROM revenue_report WHERE day <> '{{ ds }}';

INSERT INTO revenue_report
SELECT * FROM revenue_by_day
WHERE day = '{{ ds }}' AND city NOT IN (SELECT city FROM revenue_report);

UPDATE report_status SET day = '{{ ds }}';

COMMIT;
