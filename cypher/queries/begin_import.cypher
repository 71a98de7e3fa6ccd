MATCH (graph:RankinsGraph {rankinsKey: 1})
SET graph.unfinished = true, graph.saved = null
WITH graph WHERE $catalog <> ''
MERGE (catalog:SourceRecords {rankinsKey: 0})
SET catalog.name = $name, catalog.data = $catalog
