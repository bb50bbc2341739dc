id: assets
level: advanced
minutes: 20
