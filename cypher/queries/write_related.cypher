UNWIND $rows AS row
MATCH (a:Conference {rankinsKey: row[0]}), (b:Conference {rankinsKey: row[1]})
CREATE (a)-[:RELATED_TO {authors: row[2], keywords: row[3]}]->(b)
