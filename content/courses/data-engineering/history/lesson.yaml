id: history
level: beginner
minutes: 15
