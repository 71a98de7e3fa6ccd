UNWIND $keys AS key
MATCH (e:Edition {rankinsKey: key})
OPTIONAL MATCH (records:SourceRecords {rankinsKey: key})
CALL (e) {
  MATCH (e)<-[:PUBLISHED_IN]-(p:Paper) WHERE p.rankinsKey IS NOT NULL
  RETURN collect(p.rankinsKey) AS papers, collect(coalesce(p.digest, 0)) AS digests
}
RETURN key, records.data, records.awaited, papers, digests, e.name, records.merged
