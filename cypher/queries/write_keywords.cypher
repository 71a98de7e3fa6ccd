UNWIND $rows AS row
MERGE (k:Keyword {rankinsKey: row[0]})
SET k.name = row[1]
