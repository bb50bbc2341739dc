setup:
  pools: { starves_poke: 1, starves_reschedule: 1 }
