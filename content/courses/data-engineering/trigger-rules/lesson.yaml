id: trigger-rules
level: intermediate
minutes: 20
free: true
