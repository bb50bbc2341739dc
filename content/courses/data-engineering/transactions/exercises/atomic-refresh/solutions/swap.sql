BEGIN;
CREATE TABLE next_report (LIKE revenue_report INCLUDING ALL);
INSERT INTO next_report SELECT * FROM revenue_by_day WHERE day = '{{ ds }}';
DROP TABLE revenue_report;
ALTER TABLE next_report RENAME TO revenue_report;
TRUNCATE report_status;
INSERT INTO report_status VALUES ('{{ ds }}');
COMMIT;
