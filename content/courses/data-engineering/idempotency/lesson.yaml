id: idempotency
level: beginner
minutes: 20
