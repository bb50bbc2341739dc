WITH ranked AS (
  SELECT *, row_number() OVER (
    PARTITION BY order_id
    ORDER BY updated_at DESC, line_no DESC
  ) AS place
  FROM order_events
  WHERE status = 'delivered'
)
SELECT order_id, amount
FROM ranked
WHERE place = 1;
