id: incident
level: advanced
minutes: 20
