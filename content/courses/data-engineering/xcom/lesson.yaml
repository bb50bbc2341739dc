id: xcom
level: intermediate
minutes: 20
