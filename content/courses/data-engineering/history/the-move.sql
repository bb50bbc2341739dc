SELECT * FROM may_report ORDER BY depot;

UPDATE couriers SET city = 'Moscow' WHERE courier_id = 14;

SELECT * FROM may_report ORDER BY depot;
