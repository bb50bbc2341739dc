CREATE TABLE closed_shifts (city text);
