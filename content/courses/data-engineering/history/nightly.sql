BEGIN;

-- Close the versions that are no longer true
UPDATE dim_courier AS d SET valid_to = '2026-06-15'
FROM couriers AS c
WHERE c.courier_id = d.courier_id AND d.valid_to = 'infinity'
  AND (c.city, c.vehicle) IS DISTINCT FROM (d.city, d.vehicle);

-- Open one for each courier who now has none
INSERT INTO dim_courier
SELECT courier_id, city, vehicle, '2026-06-15', 'infinity'
FROM couriers AS c
WHERE NOT EXISTS (
  SELECT FROM dim_courier AS d
  WHERE d.courier_id = c.courier_id AND d.valid_to = 'infinity'
);

COMMIT;

SELECT * FROM dim_courier WHERE courier_id = 14 ORDER BY valid_from, valid_to;
