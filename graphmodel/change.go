package graphmodel

// Change is what one import writes to the graph.
type Change struct {
	// Catalog replaces the stored one, unless it is empty.
	Catalog      string
	Conferences  []Conference
	Institutions []Institution
	// Parents holds those of each of the Institutions.
	Parents  map[Key][]Key
	Authors  []Named
	Keywords []Named
	// Steps holds the editions to write. Each step is stored whole or not at all.
	Steps [][]EditionChange
	// Sweep asks for everything derived to be checked, not only what this
	// change touches, because an earlier import did not finish.
	Sweep bool
}

// Named is a node that has only a name: an author or a keyword.
type Named struct {
	Key  Key
	Name string
}

// Conference is a series of editions.
type Conference struct {
	Key Key
	// Name is the short name, such as KDD; Title is the full one.
	Name, Title string
	// MAGID is its id in MAG 2016, which a KDD Cup submission needs.
	MAGID string
}

// Institution is a university, company or other body that gets credit.
type Institution struct {
	Key           Key
	Name, Country string
	// CupID is its MAG 2016 id if the KDD Cup selected it.
	CupID string
}

// EditionChange brings one edition up to date.
type EditionChange struct {
	Key, Conference Key
	Name            string
	Year            int
	Sources         []Source
	// Records replaces the edition's source records. With none left, the edition is deleted.
	Records SourceRecords

	Added, Replaced []*Paper
	// Removed papers have moved to another edition or merged with another paper.
	Removed []Key
}

// SourceRecords is what the sources said about an edition's papers. Keeping it
// lets later imports merge and recount without the original files.
type SourceRecords struct {
	// Data is encoded by the importer and opaque to the graph.
	Data string
	// Awaited holds the keys of cited records that are not in the graph.
	Awaited []Key
	// Mentions is the affiliation text, encoded by the importer. It tells which editions a new institution bears on.
	Mentions string
	// Merged holds pairs of keys: a record, and the paper that it is part of under another key.
	Merged []Key
}

// StoredEdition is an edition as an import finds it.
type StoredEdition struct {
	Key  Key
	Name string
	// Records lacks its Mentions.
	Records SourceRecords
	// Digests holds [Paper.Digest] for each paper that is in the graph.
	Digests map[Key]Key
}

// Paper is a paper as the graph holds it.
type Paper struct {
	Key Key
	// Digest changes when anything else here does.
	Digest            Key
	Title, DOI, Track string
	// Source supplied the authors and the credit.
	Source   Source
	Authors  []Wrote
	Credit   []Share
	Keywords []Key
	Cites    []Key
	// Unmatched is the affiliation text that gave no institution.
	Unmatched []string
}

// Wrote is an author's part in a paper.
type Wrote struct {
	Author       Key
	Institutions []*Institution
}

// Location says where the graph holds a record.
type Location struct{ Paper, Edition Key }

// ImportState is what an import must know before it looks at any edition.
type ImportState struct {
	// Catalog is encoded by the importer and opaque to the graph.
	Catalog string
	// Unfinished means that an import is running or was interrupted.
	Unfinished bool
	Editions   []Key
	Sources    []Source
}
