// Each conference's authors, by internal id: the sets are only compared with one another.
UNWIND $conferences AS conference
CALL (conference) {
  MATCH (:Conference {rankinsKey: conference})<-[:EDITION_OF]-(e) WHERE $first <= e.year <= $last
  MATCH (e)<-[:PUBLISHED_IN]-(p) WHERE $allTracks OR p.track = 'main'
  MATCH (p)<-[:WROTE]-(author)
  RETURN collect(id(author)) AS members
}
RETURN conference, members
