id: xcom
level: beginner
minutes: 15
