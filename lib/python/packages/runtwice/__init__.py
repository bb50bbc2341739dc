"""The system under a simulated process: its files, clock, logs and refusals. Learners never import this."""
