id: sensors
level: beginner
minutes: 15
