setup:
  variables: { isolated_habits_region: north }
