CREATE TABLE settlements (file text, order_id bigint, amount numeric(10, 2));
