id: late-data
level: intermediate
minutes: 20
