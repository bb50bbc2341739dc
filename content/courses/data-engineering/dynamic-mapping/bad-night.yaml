start: 2026-06-11T02:00:00Z
moduleFiles: [kassa.py]
world:
  - key: s3://strizh-landing/kassa/2026-06-11/kaliningrad.csv
    content: "order_id,amount\n104013,184.20\n104020,97.00\n"
  - key: s3://strizh-landing/kassa/2026-06-11/kazan.csv
    content: "order_id,amount\n104012,301.40\n104017,\"212,50\"\n104025,150.00\n"
  - key: s3://strizh-landing/kassa/2026-06-11/moscow.csv
    content: "order_id,amount\n104011,120.90\n104014,333.00\n104016,268.10\n104019,199.90\n104022,91.50\n104024,240.00\n"
  - key: s3://strizh-landing/kassa/2026-06-11/novosibirsk.csv
    content: "order_id,amount\n104015,175.30\n104023,310.60\n"
  - key: s3://strizh-landing/kassa/2026-06-11/yekaterinburg.csv
    content: "order_id,amount\n104018,222.20\n104021,143.70\n104026,289.00\n104027,105.80\n"
record:
  - type: trigger
  - { sql: "SELECT count(DISTINCT file) AS files, count(*) AS payments FROM settlements", as: loaded }
