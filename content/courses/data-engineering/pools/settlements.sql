CREATE TABLE settlements (day date, city text);
