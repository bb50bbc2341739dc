id: quality-gates
level: beginner
minutes: 15
