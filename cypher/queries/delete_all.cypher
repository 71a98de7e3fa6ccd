// Papers go first: without them no node has enough links to fill a transaction's memory.
MATCH (p:Paper) WHERE p.rankinsKey IS NOT NULL
CALL (p) { DETACH DELETE p } IN TRANSACTIONS OF 2000 ROWS;
MATCH (n:Author|Keyword|Institution|Edition|Conference|SourceRecords|Cluster|Topic|Forecast) WHERE n.rankinsKey IS NOT NULL
CALL (n) { DETACH DELETE n } IN TRANSACTIONS OF 2000 ROWS;
