ALTER TABLE dim_courier ADD CHECK (valid_from < valid_to);

CREATE UNIQUE INDEX ON dim_courier (courier_id) WHERE valid_to = 'infinity';
