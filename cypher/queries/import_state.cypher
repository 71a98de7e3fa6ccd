MATCH (graph:RankinsGraph {rankinsKey: 1})
OPTIONAL MATCH (catalog:SourceRecords {rankinsKey: 0})
RETURN catalog.data, graph.unfinished,
  COLLECT { MATCH (e:Edition) WHERE e.rankinsKey IS NOT NULL RETURN e.rankinsKey },
  COLLECT { MATCH (e:Edition) WHERE e.rankinsKey IS NOT NULL UNWIND e.sources AS source RETURN DISTINCT source }
