BEGIN;

DELETE FROM daily_revenue WHERE day = '{{ ds }}';

INSERT INTO daily_revenue (day, city, revenue)
SELECT delivered_at::date, city, sum(amount)
FROM deliveries
WHERE delivered_at::date = '{{ ds }}'
GROUP BY 1, 2;

COMMIT;
