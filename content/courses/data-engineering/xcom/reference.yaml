buckets: [strizh-staging]
