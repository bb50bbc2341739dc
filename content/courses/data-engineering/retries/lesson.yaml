id: retries
level: intermediate
minutes: 20
