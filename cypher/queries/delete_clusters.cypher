MATCH (c:Cluster)<-[link:MEMBER_OF]-() WHERE c.rankinsKey IS NOT NULL
CALL (link) { DELETE link } IN TRANSACTIONS OF 20000 ROWS;
MATCH (c:Cluster) WHERE c.rankinsKey IS NOT NULL
DETACH DELETE c;
