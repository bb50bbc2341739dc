DO $$
BEGIN
  IF EXISTS (SELECT FROM revenue_by_day WHERE day = '{{ ds }}') THEN
    DELETE FROM revenue_report;
    INSERT INTO revenue_report SELECT * FROM revenue_by_day WHERE day = '{{ ds }}';
    UPDATE report_status SET day = '{{ ds }}';
  END IF;
END $$;
