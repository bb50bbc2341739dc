DELETE FROM daily_revenue WHERE day = '{{ ds }}';
INSERT INTO daily_revenue
SELECT '{{ ds }}', sum(amount), (SELECT sum(amount) FROM stg_payments)
FROM fact_orders WHERE order_date = '{{ ds }}';
