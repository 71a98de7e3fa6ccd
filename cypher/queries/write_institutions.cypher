UNWIND $rows AS row
MERGE (i:Institution {rankinsKey: row.key})
SET i.name = row.name, i.country = row.country, i.kddCupId = row.cupId
RETURN collect(row.key), collect(id(i))
