UNWIND $keys AS key
MATCH (:Author {rankinsKey: key})-[:WROTE]->(:Paper)-[:PUBLISHED_IN]->(e:Edition)
RETURN collect(DISTINCT e.rankinsKey)
