// A forecast beside what happened
// This saved forecast saw only the years before its edition. To store others, run “rankins predict CONF --save”.
MATCH (f:Forecast)-[:FORECAST_OF]->(c:Conference)
OPTIONAL MATCH (c)<-[:EDITION_OF]-(e:Edition {year: f.year})
WITH f, e ORDER BY e IS NULL, f.year DESC, f.name LIMIT 1
MATCH (f)-[r:RANKS]->(i:Institution) WHERE r.rank <= 15
OPTIONAL MATCH (e)<-[:PUBLISHED_IN]-(:Paper {track: 'main'})-[credit:CREDITS]->(i)
WITH f, e, r, i, sum(credit.share) AS got
RETURN f.name AS forecast, r.rank AS rank, i.name AS institution,
  round(r.credit, 1) AS expected, CASE WHEN e IS NOT NULL THEN round(got, 1) END AS actual
ORDER BY rank, institution
