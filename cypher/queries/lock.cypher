// Its transaction is never committed. The server lets go when the client does, or dies.
MATCH (lock:RankinsGraph {rankinsKey: 2})
SET lock.held = true
RETURN count(lock)
