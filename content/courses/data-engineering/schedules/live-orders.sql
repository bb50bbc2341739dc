-- An order shows up only once the clock has reached it.
ALTER TABLE orders RENAME TO all_orders;
CREATE VIEW orders AS SELECT * FROM all_orders WHERE ordered_at <= now();
