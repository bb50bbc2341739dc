id: pools
level: advanced
minutes: 20
