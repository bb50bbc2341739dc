id: pools
level: beginner
minutes: 15
