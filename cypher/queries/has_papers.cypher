RETURN EXISTS { MATCH (p:Paper) WHERE p.rankinsKey IS NOT NULL } OR EXISTS { MATCH (a:Author) WHERE a.rankinsKey IS NOT NULL }
