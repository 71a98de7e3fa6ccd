UNWIND $rows AS link
MATCH (p) WHERE id(p) = link[0]
MATCH (e:Edition) WHERE id(e) = link[1]
CREATE (p)-[:PUBLISHED_IN]->(e)
