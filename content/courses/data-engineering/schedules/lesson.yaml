id: schedules
level: intermediate
minutes: 20
