id: transactions
level: beginner
minutes: 20
free: true
