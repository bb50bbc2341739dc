id: assets
level: beginner
minutes: 15
