id: history
level: intermediate
minutes: 20
