CALL () {
  MATCH (i:Institution) WHERE i.rankinsKey IS NOT NULL AND NOT (i)<-[:CREDITS]-() AND NOT i.rankinsKey IN $keep
    AND NOT EXISTS { (i)<-[:PART_OF*1..]-()<-[:CREDITS]-() }
  DETACH DELETE i
}
CALL () {
  MATCH (c:Conference) WHERE c.rankinsKey IS NOT NULL AND NOT (c)<-[:EDITION_OF]-()
  DETACH DELETE c
}
CALL () {
  MATCH (f:Forecast) WHERE f.rankinsKey IS NOT NULL AND NOT (f)-[:FORECAST_OF]->()
  DETACH DELETE f
}
