// Each conference's keywords, by internal id: the sets are only compared with one another.
UNWIND $conferences AS conference
CALL (conference) {
  MATCH (:Conference {rankinsKey: conference})<-[:EDITION_OF]-(e) WHERE $first <= e.year <= $last
  MATCH (e)<-[:PUBLISHED_IN]-(p) WHERE $allTracks OR p.track = 'main'
  MATCH (p)-[:HAS_KEYWORD]->(keyword)
  RETURN collect(id(keyword)) AS members
}
RETURN conference, members
