UNWIND $keys AS key
MATCH (k:Keyword {rankinsKey: key}) WHERE NOT (k)<-[:HAS_KEYWORD]-()
DETACH DELETE k
