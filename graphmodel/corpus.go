package graphmodel

import (
	"slices"
	"sort"
	"strconv"
)

// Corpus is a graph, or part of one, in memory. Editions are ordered by year,
// and conferences, institutions, authors and keywords are numbered as they
// first appear in that order. So [Corpus.Before] is exactly the corpus of a
// graph that never held the later years: not even a number gives them away.
type Corpus struct {
	Editions     []*Edition
	Conferences  []Conference
	Institutions []Institution
}

// Edition is a conference in a year.
type Edition struct {
	// Conference indexes [Corpus.Conferences].
	Conference int
	Year       int
	// Size is the number of counted papers.
	Size int
	// Credit holds each institution's relevance, ordered by institution.
	Credit []Credit
	// Assigned is the sum of Credit.
	Assigned float64
	// Seen counts what has appeared up to and including this edition.
	Seen Counts
}

// Counts says how many of each numbered thing there are.
type Counts struct{ Conferences, Institutions int }

// Credit is an institution's relevance in an edition.
type Credit struct {
	// Institution indexes [Corpus.Institutions].
	Institution int32
	// Papers counts the papers that it has any part in.
	Papers int32
	Value  float64
}

// Before returns the corpus without year and all later years. It shares memory with c.
func (c *Corpus) Before(year int) *Corpus {
	n := sort.Search(len(c.Editions), func(i int) bool { return c.Editions[i].Year >= year })
	if n == 0 {
		return &Corpus{}
	}
	seen := c.Editions[n-1].Seen
	return &Corpus{
		Editions:     c.Editions[:n:n],
		Conferences:  c.Conferences[:seen.Conferences:seen.Conferences],
		Institutions: c.Institutions[:seen.Institutions:seen.Institutions],
	}
}

// History returns a conference's editions that have credit, newest first.
func (c *Corpus) History(conference int) []*Edition {
	var history []*Edition
	for i := len(c.Editions) - 1; i >= 0; i-- {
		if e := c.Editions[i]; e.Conference == conference && e.Assigned > 0 {
			history = append(history, e)
		}
	}
	return history
}

// CreditOf finds an institution's credit, which is zero if it has none.
func (e *Edition) CreditOf(institution int32) Credit {
	i := sort.Search(len(e.Credit), func(i int) bool { return e.Credit[i].Institution >= institution })
	if i < len(e.Credit) && e.Credit[i].Institution == institution {
		return e.Credit[i]
	}
	return Credit{Institution: institution}
}

// Coverage is the part of the edition's votes that went to an institution.
func (e *Edition) Coverage() float64 { return e.Assigned / float64(max(e.Size, 1)) }

// Conference returns the index of the conference with that key, or -1.
func (c *Corpus) Conference(key Key) int {
	return slices.IndexFunc(c.Conferences, func(conference Conference) bool { return conference.Key == key })
}

// Name is an edition's name, such as "KDD 2015".
func (c *Corpus) Name(e *Edition) string {
	return c.Conferences[e.Conference].Name + " " + strconv.Itoa(e.Year)
}
