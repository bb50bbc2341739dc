TRUNCATE stg_payments;
INSERT INTO stg_payments
SELECT payments.* FROM payments JOIN orders USING (order_id)
WHERE ordered_at::date = '{{ ds }}';
