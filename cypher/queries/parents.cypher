MATCH (part:Institution)-[:PART_OF]->(whole:Institution) WHERE part.rankinsKey IS NOT NULL
RETURN collect(part.rankinsKey), collect(coalesce(whole.rankinsKey, id(whole))), collect(coalesce(whole.name, ''))
