UNWIND $keys AS key
MATCH (p:Paper {rankinsKey: key})-[:PUBLISHED_IN]->(e:Edition)
RETURN collect(key), collect(p.rankinsKey), collect(coalesce(e.rankinsKey, 0))
