// The bookmark of this query tells the last commit. A restore can repeat one, so the sizes go with it.
CALL db.info() YIELD id, creationDate
RETURN id, creationDate, COUNT { () }, COUNT { ()-->() }
