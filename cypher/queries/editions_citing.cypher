UNWIND $keys AS key
MATCH (:Paper {rankinsKey: key})<-[:CITES]-(:Paper)-[:PUBLISHED_IN]->(e:Edition)
RETURN collect(DISTINCT e.rankinsKey)
