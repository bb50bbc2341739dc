id: grain
level: beginner
minutes: 20
free: true
