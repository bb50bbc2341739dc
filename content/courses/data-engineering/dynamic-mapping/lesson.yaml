id: dynamic-mapping
level: beginner
minutes: 15
