// MERGE on the link would lock the conference against the other writer.
UNWIND $rows AS row
MATCH (c:Conference {rankinsKey: row.conference})
MERGE (e:Edition {rankinsKey: row.key})
SET e.name = row.name, e.year = row.year, e.sources = row.sources
FOREACH (missing IN CASE WHEN EXISTS { (e)-[:EDITION_OF]->() } THEN [] ELSE [1] END | CREATE (e)-[:EDITION_OF]->(c))
MERGE (records:SourceRecords {rankinsKey: row.key})
SET records.name = row.recordsName, records.data = row.data, records.awaited = row.awaited,
  records.mentions = row.mentions, records.merged = row.merged
RETURN collect(row.key), collect(id(e))
