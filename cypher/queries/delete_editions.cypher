UNWIND $keys AS key
OPTIONAL MATCH (e:Edition {rankinsKey: key})
OPTIONAL MATCH (records:SourceRecords {rankinsKey: key})
DETACH DELETE e, records
