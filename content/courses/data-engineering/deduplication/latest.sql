WITH ranked AS (
  SELECT *, row_number() OVER (
    PARTITION BY order_id
    ORDER BY updated_at DESC, line_no DESC
  ) AS place
  FROM order_events
)
SELECT order_id, status, amount, line_no, place
FROM ranked
WHERE place = 1
ORDER BY order_id, place;
