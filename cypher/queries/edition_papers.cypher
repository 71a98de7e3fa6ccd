// An author is taken to be at $institutions if most of their papers of nearby years say so.
MATCH (:Conference {rankinsKey: $conference})<-[:EDITION_OF]-(:Edition {year: $year})<-[:PUBLISHED_IN]-(p)
WITH p, [(p)-[credit:CREDITS]->(i) | [coalesce(i.rankinsKey, id(i)), credit.share]] AS credits
WITH p, credits, reduce(assigned = 0.0, credit IN credits | assigned + credit[1]) < 0.999 AS short
RETURN p.title, p.track, p.unmatched, credits, COLLECT {
  MATCH (p)<-[wrote:WROTE]-(a)
  WITH a, wrote, CASE WHEN short AND wrote.institutionKeys IS NULL THEN COLLECT {
    MATCH (a)-[other:WROTE]->(q)-[:PUBLISHED_IN]->(e) WHERE q <> p AND abs(e.year - $year) <= 1 AND (q)-[:CREDITS]->()
    RETURN any(key IN coalesce(other.institutionKeys, [(q)-[:CREDITS]->(i) | i.rankinsKey]) WHERE key IN $institutions)
  } ELSE [] END AS there
  RETURN [a.name, wrote.institutionKeys, 2 * size([yes IN there WHERE yes]) > size(there)] ORDER BY wrote.position
}
ORDER BY p.title, p.rankinsKey
