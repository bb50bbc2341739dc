BEGIN;

DELETE FROM dim_courier WHERE valid_from = '{{ ds }}';
UPDATE dim_courier SET valid_to = 'infinity' WHERE valid_to = '{{ ds }}';

UPDATE dim_courier AS d SET valid_to = '{{ ds }}'
WHERE d.valid_to = 'infinity' AND NOT EXISTS (
  SELECT FROM couriers AS c
  WHERE c.courier_id = d.courier_id
    AND c.city IS NOT DISTINCT FROM d.city
);

INSERT INTO dim_courier (courier_id, city, vehicle, valid_from, valid_to)
SELECT courier_id, city, vehicle, '{{ ds }}', 'infinity'
FROM couriers AS c
WHERE NOT EXISTS (
  SELECT FROM dim_courier AS d
  WHERE d.courier_id = c.courier_id AND d.valid_to = 'infinity'
);

COMMIT;
