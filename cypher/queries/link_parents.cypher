// Links that a user has drawn lack the mark, and stay.
UNWIND $rows AS row
MATCH (part:Institution {rankinsKey: row[0]})
CALL (part) { MATCH (part)-[old:PART_OF {imported: true}]->() DELETE old }
UNWIND row[1] AS key
MATCH (whole:Institution {rankinsKey: key})
MERGE (part)-[link:PART_OF]->(whole) ON CREATE SET link.imported = true
