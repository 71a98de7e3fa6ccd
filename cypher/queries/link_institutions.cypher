UNWIND $rows AS link
MATCH (p) WHERE id(p) = link[0]
MATCH (i:Institution) WHERE id(i) = link[1]
CREATE (p)-[:CREDITS {share: link[2]}]->(i)
