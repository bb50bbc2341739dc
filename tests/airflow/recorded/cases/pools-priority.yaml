setup:
  pools: { priority: 1 }
