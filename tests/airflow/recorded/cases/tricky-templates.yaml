setup:
  variables: { tricky: { n: 1 } }
