SELECT * FROM stg_orders ORDER BY line_no;

SELECT sum(amount::numeric) FROM stg_orders;
