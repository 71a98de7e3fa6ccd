UNWIND $rows AS row
MERGE (a:Author {rankinsKey: row[0]})
SET a.name = row[1]
RETURN collect(row[0]), collect(id(a))
