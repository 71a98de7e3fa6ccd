MATCH (p:Paper) WHERE p.unmatched IS NOT NULL AND p.track = 'main'
WITH p, 1 - reduce(assigned = 0.0, share IN [(p)-[credit:CREDITS]->() | credit.share] | assigned + share) AS unassigned
UNWIND p.unmatched AS text
RETURN text, count(*), sum(toInteger(unassigned / size(p.unmatched) * $unit + 0.5)) AS credit
ORDER BY credit DESC, text
