id: grain
level: beginner
minutes: 15
free: true
