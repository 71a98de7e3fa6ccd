UNWIND $rows AS row
MERGE (c:Conference {rankinsKey: row.key})
SET c.name = row.name, c.title = row.title, c.magId = row.magId
