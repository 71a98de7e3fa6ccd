UNWIND $rows AS row
MATCH (c:Conference {rankinsKey: row.conference})
MERGE (e:Edition {rankinsKey: row.key})
SET e.name = row.name, e.year = row.year, e.sources = row.sources
MERGE (e)-[:EDITION_OF]->(c)
MERGE (records:SourceRecords {rankinsKey: row.key})
SET records.name = row.name + ' as its sources give it', records.data = row.data, records.awaited = row.awaited
RETURN count(e)
