id: dynamic-mapping
level: advanced
minutes: 20
