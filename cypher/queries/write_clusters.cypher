UNWIND $rows AS row
CREATE (c:Cluster {rankinsKey: row.number, number: row.number, name: row.name, papers: row.papers, authors: size(row.members)})
WITH c, row UNWIND row.members AS member
MATCH (a:Author {rankinsKey: member[0]})
CREATE (a)-[:MEMBER_OF]->(c)
