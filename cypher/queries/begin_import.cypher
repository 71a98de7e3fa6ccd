MATCH (graph:RankinsGraph {rankinsKey: 1})
SET graph.unfinished = true, graph.saved = []
WITH graph WHERE $catalog <> ''
MERGE (catalog:SourceRecords {rankinsKey: 0})
SET catalog.name = 'institutions and conferences as the sources list them', catalog.data = $catalog
