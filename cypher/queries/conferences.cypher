MATCH (c:Conference) WHERE c.rankinsKey IS NOT NULL
MATCH (c)<-[:EDITION_OF]-(e:Edition)
RETURN c.rankinsKey, c.name, c.title, c.magId, collect(e.year), collect(DISTINCT e.sources)
