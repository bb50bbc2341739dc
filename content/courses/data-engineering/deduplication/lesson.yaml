id: deduplication
level: intermediate
minutes: 20
