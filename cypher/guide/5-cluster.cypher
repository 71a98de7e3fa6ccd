// An author cluster
// A cluster holds authors who write together, on like topics. This shows the largest, with its busiest authors and a paper of each.
MATCH (c:Cluster)
WITH c ORDER BY c.papers DESC, c.number LIMIT 1
MATCH member = (c)<-[:MEMBER_OF]-(a:Author)
WITH member, a ORDER BY COUNT { (a)-[:WROTE]->() } DESC, a.name LIMIT 12
RETURN member, COLLECT { MATCH wrote = (a)-[:WROTE]->(p) RETURN wrote ORDER BY p.title LIMIT 1 } AS papers
