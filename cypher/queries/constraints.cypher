SHOW CONSTRAINTS YIELD name WHERE name STARTS WITH 'rankins_' RETURN collect(name)
