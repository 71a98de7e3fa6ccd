UNWIND $rows AS row
MATCH (p:Paper {rankinsKey: row[0]})
UNWIND row[1] AS key
MATCH (cited:Paper {rankinsKey: key})
CREATE (p)-[:CITES]->(cited)
