MERGE (graph:RankinsGraph {rankinsKey: 1})
  ON CREATE SET graph.name = 'rankins', graph.formatVersion = $version, graph.imports = 0, graph.unfinished = false
MERGE (lock:RankinsGraph {rankinsKey: 2})
  ON CREATE SET lock.name = 'write lock'
