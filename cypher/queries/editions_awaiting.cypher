MATCH (records:SourceRecords) WHERE records.rankinsKey IS NOT NULL
  AND any(key IN records.awaited WHERE key IN $keys)
RETURN collect(records.rankinsKey)
