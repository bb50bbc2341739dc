id: sensors
level: intermediate
minutes: 20
