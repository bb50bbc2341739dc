CREATE TABLE stg_orders (LIKE fact_orders);
CREATE TABLE stg_payments (LIKE payments);
CREATE TABLE daily_revenue (day date PRIMARY KEY, revenue numeric, paid numeric);
