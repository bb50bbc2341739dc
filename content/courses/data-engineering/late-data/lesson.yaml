id: late-data
level: beginner
minutes: 15
