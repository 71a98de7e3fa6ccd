// Package importer reads bibliographic files and works out what they change in
// the graph.
//
// A [Batch] collects records from [Batch.Read] or [Batch.Add] and accounts for
// each in its [Summary]. [Batch.Load] merges them with the records that the
// graph already holds, counts credit, and hands the difference to a [Store].
//
// A new file format is one file here that registers a reader.
package importer

// Limits on input, all far above real use.
const (
	// MaxLine is the longest line or table row, in bytes.
	MaxLine = 16 << 20
	// MaxDocument is the largest file that has to be parsed in one piece, in bytes.
	MaxDocument = 256 << 20
	// MaxAuthors is the most authors of one paper. The record stands near 15,000.
	MaxAuthors = 20_000
	// MaxText is the longest title, name or affiliation, in bytes.
	MaxText = 20_000
)
