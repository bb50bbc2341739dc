CREATE TABLE daily_revenue (day date PRIMARY KEY, orders int, revenue numeric);
