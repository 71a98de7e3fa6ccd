MATCH (e:Edition {rankinsKey: $edition})
UNWIND $rows AS row
MERGE (p:Paper {rankinsKey: row.key})
SET p.track = row.track, p.digest = row.digest, p.source = row.source, p.title = row.title, p.doi = row.doi,
  p.unmatched = row.unmatched
CREATE (p)-[:PUBLISHED_IN]->(e)
WITH p, row
CALL (p, row) {
  UNWIND row.authors AS wrote
  MATCH (a:Author {rankinsKey: wrote[0]})
  CREATE (a)-[:WROTE {position: wrote[1], institutionKeys: wrote[2], institutions: wrote[3]}]->(p)
}
CALL (p, row) {
  UNWIND row.credit AS credit
  MATCH (i:Institution {rankinsKey: credit[0]})
  CREATE (p)-[:CREDITS {share: credit[1]}]->(i)
}
CALL (p, row) {
  UNWIND row.keywords AS key
  MATCH (k:Keyword {rankinsKey: key})
  CREATE (p)-[:HAS_KEYWORD]->(k)
}
