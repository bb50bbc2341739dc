id: trigger-rules
level: beginner
minutes: 15
free: true
