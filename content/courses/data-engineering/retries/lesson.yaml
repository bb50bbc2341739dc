id: retries
level: beginner
minutes: 15
