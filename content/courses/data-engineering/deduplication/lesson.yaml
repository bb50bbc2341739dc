id: deduplication
level: beginner
minutes: 15
