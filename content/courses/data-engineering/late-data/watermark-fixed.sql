UPDATE clock SET moment = moment + interval '1 day';

BEGIN;
INSERT INTO fact_deliveries
SELECT * FROM arrived
WHERE received_at > (SELECT loaded_until FROM load_state);

UPDATE load_state
SET loaded_until = (SELECT max(received_at) FROM fact_deliveries);
COMMIT;

SELECT count(*) AS in_source,
       count(*) - (SELECT count(*) FROM fact_deliveries) AS missing
FROM arrived;
