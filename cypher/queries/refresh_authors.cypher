// AFFILIATED_WITH spans the years in which an author's papers name an institution.
UNWIND $keys AS key
MATCH (a:Author {rankinsKey: key})
CALL (a) {
  MATCH (a)-[old:AFFILIATED_WITH]->(i) WHERE i.rankinsKey IS NOT NULL
  DELETE old
}
CALL (a) {
  MATCH (a)-[wrote:WROTE]->()-[:PUBLISHED_IN]->(e)
  UNWIND wrote.institutionKeys AS institution
  WITH institution, min(e.year) AS first, max(e.year) AS last
  MATCH (i:Institution {rankinsKey: institution})
  CREATE (a)-[:AFFILIATED_WITH {from: first, to: last}]->(i)
}
WITH a WHERE NOT (a)-[:WROTE]->()
DETACH DELETE a
