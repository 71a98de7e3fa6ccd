UNWIND $rows AS link
MATCH (p) WHERE id(p) = link[0]
MATCH (k:Keyword) WHERE id(k) = link[1]
CREATE (p)-[:HAS_KEYWORD]->(k)
