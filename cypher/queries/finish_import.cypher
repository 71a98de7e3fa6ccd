MATCH (graph:RankinsGraph {rankinsKey: 1})
SET graph.unfinished = false, graph.imports = graph.imports + 1
