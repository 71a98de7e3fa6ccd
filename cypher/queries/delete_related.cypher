MATCH (a:Conference)-[link:RELATED_TO]->(b:Conference) WHERE a.rankinsKey IS NOT NULL AND b.rankinsKey IS NOT NULL
DELETE link;
