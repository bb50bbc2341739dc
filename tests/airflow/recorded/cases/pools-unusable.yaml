setup:
  pools: { closed: 0, narrow: 1 }
