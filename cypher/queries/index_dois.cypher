CREATE INDEX rankins_paper_doi IF NOT EXISTS FOR (n:Paper) ON (n.doi);
CALL db.awaitIndexes(3600);
