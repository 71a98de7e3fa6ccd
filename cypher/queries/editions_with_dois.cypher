UNWIND $dois AS doi
MATCH (p:Paper {doi: doi})-[:PUBLISHED_IN]->(e:Edition) WHERE p.rankinsKey IS NOT NULL
RETURN collect(DISTINCT e.rankinsKey)
