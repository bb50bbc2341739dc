id: schedules
level: beginner
minutes: 15
