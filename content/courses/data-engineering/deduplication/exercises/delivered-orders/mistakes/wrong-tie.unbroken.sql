WITH ranked AS (
  SELECT *, row_number() OVER (
    PARTITION BY order_id
    ORDER BY updated_at DESC
  ) AS place
  FROM order_events
)
SELECT order_id, amount
FROM ranked
WHERE place = 1 AND status = 'delivered';
