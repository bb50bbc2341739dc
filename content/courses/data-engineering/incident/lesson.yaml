id: incident
level: beginner
minutes: 15
