id: branching
level: intermediate
minutes: 20
