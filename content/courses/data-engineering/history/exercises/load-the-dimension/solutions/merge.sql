BEGIN;

DELETE FROM dim_courier WHERE valid_from = '{{ ds }}';
UPDATE dim_courier SET valid_to = 'infinity' WHERE valid_to = '{{ ds }}';

MERGE INTO dim_courier AS d
USING couriers AS c ON c.courier_id = d.courier_id AND d.valid_to = 'infinity'
WHEN MATCHED AND (c.city <> d.city OR c.vehicle IS DISTINCT FROM d.vehicle) THEN UPDATE SET valid_to = '{{ ds }}'
WHEN NOT MATCHED BY SOURCE AND d.valid_to = 'infinity' THEN UPDATE SET valid_to = '{{ ds }}';

INSERT INTO dim_courier
SELECT courier_id, city, vehicle, DATE '{{ ds }}', DATE 'infinity' FROM couriers
EXCEPT
SELECT courier_id, city, vehicle, '{{ ds }}', valid_to FROM dim_courier;

COMMIT;
