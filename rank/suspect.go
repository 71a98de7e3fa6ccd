package rank

import (
	"fmt"

	"rankins/graphmodel"
)

// Suspicion says why an edition may be incomplete or mixed up, or returns "".
// Editions are one conference's, in order of year.
func Suspicion(editions []*graphmodel.Edition, i int) string {
	const jump = 2
	edition := editions[i]
	switch {
	case edition.Size == 0:
		return "no paper on the main track"
	case edition.Coverage() < MinCoverage-1e-9:
		return fmt.Sprintf("only %.0f%% of its credit is assigned", 100*edition.Coverage())
	case i == 0:
		return ""
	}
	// A return to the size of two editions ago is no surprise.
	for _, earlier := range editions[max(i-2, 0):i] {
		if small, large := min(edition.Size, earlier.Size), max(edition.Size, earlier.Size); large <= jump*small || large-small < MinPapers {
			return ""
		}
	}
	return fmt.Sprintf("its papers went from %d to %d", editions[i-1].Size, edition.Size)
}
