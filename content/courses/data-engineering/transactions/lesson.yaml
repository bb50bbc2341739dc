id: transactions
level: beginner
minutes: 15
free: true
