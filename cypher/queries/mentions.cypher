MATCH (records:SourceRecords) WHERE records.rankinsKey IS NOT NULL AND records.mentions IS NOT NULL
RETURN records.rankinsKey, records.mentions
