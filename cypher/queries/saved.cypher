MATCH (graph:RankinsGraph {rankinsKey: 1})
RETURN graph.saved
