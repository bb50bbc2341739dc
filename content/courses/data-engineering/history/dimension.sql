CREATE TABLE dim_courier AS
SELECT courier_id, city, vehicle, DATE '2026-05-30' AS valid_from, DATE 'infinity' AS valid_to
FROM couriers;

UPDATE couriers SET city = 'Moscow' WHERE courier_id = 14;
