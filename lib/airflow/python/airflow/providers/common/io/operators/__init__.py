# Loaded on demand.
