-- The same "yesterday", asked for at three different moments
SELECT moment, ran_at::date - 1 AS day_loaded, count(*) AS orders
FROM (VALUES
  ('first try', timestamptz '2026-06-02 23:50'),
  ('retry', '2026-06-03 00:05'),
  ('rerun', '2026-06-09 11:00')
) AS tries (moment, ran_at)
JOIN orders ON ordered_at::date = ran_at::date - 1
GROUP BY moment, ran_at
ORDER BY ran_at;
