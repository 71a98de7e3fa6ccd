// An institution added by hand has no key, and goes by its internal id.
MATCH (i:Institution) WHERE i.rankinsKey IS NOT NULL OR (i)<-[:CREDITS|PART_OF]-()
RETURN collect(coalesce(i.rankinsKey, id(i))), collect(coalesce(i.name, 'unnamed institution')),
  collect(coalesce(i.country, '')), collect(coalesce(i.kddCupId, ''))
