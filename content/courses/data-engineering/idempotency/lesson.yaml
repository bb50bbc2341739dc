id: idempotency
level: beginner
minutes: 25
