DELETE FROM fact_orders WHERE order_date = '{{ ds }}';
INSERT INTO fact_orders SELECT * FROM stg_orders;
