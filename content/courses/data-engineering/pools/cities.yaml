pools: { etl: 2 }
durations: { kaliningrad: 10m, kazan: 10m, moscow: 10m, novosibirsk: 10m, yekaterinburg: 10m }
