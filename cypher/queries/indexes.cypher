CREATE INDEX rankins_conference_name IF NOT EXISTS FOR (n:Conference) ON (n.name);
CREATE INDEX rankins_institution_name IF NOT EXISTS FOR (n:Institution) ON (n.name);
