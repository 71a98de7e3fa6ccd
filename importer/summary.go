package importer

import (
	"cmp"
	"fmt"
	"slices"
)

// Outcome is what became of a record.
type Outcome string

// The outcomes.
const (
	Loaded Outcome = "loaded"
	// Repeated records stand again elsewhere in the input, and count once.
	Repeated Outcome = "repeated"
	// Skipped records are sound, but not wanted.
	Skipped Outcome = "skipped"
	// Rejected records are faulty.
	Rejected Outcome = "rejected"
)

var outcomeOrder = []Outcome{Loaded, Repeated, Skipped, Rejected}

// Kinds of record.
const (
	Papers       = "papers"
	rows         = "rows"
	authorships  = "authorships"
	keywords     = "keywords"
	references   = "references"
	files        = "files"
	institutions = "institutions"
	corrections  = "corrections"
)

var kindOrder = []string{Papers, rows, authorships, keywords, references, institutions, corrections, files}

// maxFaults bounds the rejections that are described one by one.
const maxFaults = 20

// Tally counts the records of one kind that met one fate.
type Tally struct {
	Kind    string
	Outcome Outcome
	Reason  string
	Count   int
}

// Summary accounts for every record read.
type Summary struct {
	tallies map[Tally]int
	// Faults describes the first rejections, each with its file and line.
	Faults []string
	// Notes says what a user should know about how the input was counted.
	Notes []string
}

// Tallies lists the counts in a fixed order.
func (s *Summary) Tallies() []Tally {
	var tallies []Tally
	for tally, count := range s.tallies {
		if tally.Count = count; count != 0 {
			tallies = append(tallies, tally)
		}
	}
	slices.SortFunc(tallies, func(a, b Tally) int {
		return cmp.Or(
			cmp.Compare(slices.Index(kindOrder, a.Kind), slices.Index(kindOrder, b.Kind)),
			cmp.Compare(slices.Index(outcomeOrder, a.Outcome), slices.Index(outcomeOrder, b.Outcome)),
			cmp.Compare(a.Reason, b.Reason))
	})
	return tallies
}

// Count sums the records of a kind, or of all kinds if kind is "", with an outcome.
func (s *Summary) Count(kind string, outcome Outcome) int {
	total := 0
	for tally, count := range s.tallies {
		if tally.Outcome == outcome && (kind == "" || tally.Kind == kind) {
			total += count
		}
	}
	return total
}

func (s *Summary) count(kind string, outcome Outcome, reason string, n int) {
	if s.tallies == nil {
		s.tallies = make(map[Tally]int)
	}
	s.tallies[Tally{Kind: kind, Outcome: outcome, Reason: reason}] += n
}

// reject counts a faulty record. The reason groups it with its like; value, if
// any, is the offending text.
func (s *Summary) reject(kind string, at position, reason, value string) {
	s.count(kind, Rejected, reason, 1)
	if value != "" {
		reason = fmt.Sprintf("%s: %.60q", reason, value)
	}
	if len(s.Faults) < maxFaults {
		s.Faults = append(s.Faults, fmt.Sprintf("%s: %s", at, reason))
	}
}

func (s *Summary) note(note string) {
	if !slices.Contains(s.Notes, note) {
		s.Notes = append(s.Notes, note)
	}
}

// position is a place in the input. Line 0 is the file as a whole.
type position struct {
	file string
	line int
}

func (p position) String() string {
	if p.line == 0 {
		return p.file
	}
	return fmt.Sprintf("%s:%d", p.file, p.line)
}
