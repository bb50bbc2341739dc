id: branching
level: beginner
minutes: 15
