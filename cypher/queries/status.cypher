MATCH (graph:RankinsGraph {rankinsKey: 1})
RETURN graph.formatVersion, graph.imports, graph.unfinished
