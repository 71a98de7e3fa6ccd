// Related conferences
// RELATED_TO holds the Jaccard similarity of two conferences' authors and keywords. This shows the best-connected conference and its nearest.
MATCH (c:Conference)
WITH c ORDER BY COUNT { (c)<-[:RELATED_TO]-() } DESC, c.name LIMIT 1
OPTIONAL MATCH near = (c)-[link:RELATED_TO]-()
RETURN c, near ORDER BY link.authors DESC LIMIT 10
