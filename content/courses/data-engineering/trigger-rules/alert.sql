INSERT INTO outbox VALUES ('The run for {{ ds }} has failed');
