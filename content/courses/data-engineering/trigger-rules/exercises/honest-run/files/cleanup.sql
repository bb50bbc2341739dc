TRUNCATE stg_orders, stg_payments;
