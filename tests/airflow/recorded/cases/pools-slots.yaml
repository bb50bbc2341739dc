setup:
  pools: { slots: 2 }
