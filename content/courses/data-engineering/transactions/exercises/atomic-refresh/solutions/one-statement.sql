WITH cleared AS (DELETE FROM revenue_report),
     noted AS (UPDATE report_status SET day = '{{ ds }}')
INSERT INTO revenue_report
SELECT * FROM revenue_by_day WHERE day = '{{ ds }}';
