world:
  - { key: "s3://strizh-landing/kassa/2026-05-31.csv", content: "100410,180.00\n" }
  - id: kassa-file
    key: s3://strizh-landing/kassa/2026-06-01.csv
    content: "100701,215.40\n100702,98.00\n100703,310.70\n100704,152.30\n"
    after: 2h 58m
