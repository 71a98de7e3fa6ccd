UNWIND $keys AS key
MATCH (a:Author {rankinsKey: key})
RETURN key, a.name
