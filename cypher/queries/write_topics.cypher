UNWIND $rows AS row
CREATE (t:Topic {rankinsKey: row.number, number: row.number, name: row.name, papers: row.papers})
WITH t, row UNWIND row.members AS member
MATCH (p:Paper {rankinsKey: member[0]})
CREATE (p)-[:ABOUT {weight: member[1]}]->(t)
