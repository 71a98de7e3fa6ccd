package importer

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"rankins/graphmodel"
)

func read(t testing.TB, options Options, paths ...string) *Batch {
	t.Helper()
	batch := NewBatch(options)
	if err := batch.Read(t.Context(), paths...); err != nil {
		t.Fatal(err)
	}
	return batch
}

func wantError(t *testing.T, path string, fragments ...string) {
	t.Helper()
	err := NewBatch(Options{}).Read(t.Context(), path)
	for _, fragment := range fragments {
		if err == nil || !strings.Contains(err.Error(), fragment) {
			t.Errorf("got error %v, want one with %q", err, fragment)
		}
	}
}

type credits = map[string]float64

// relevance sums the main track's credit by "edition: institution", in lower case.
func relevance(batch *Batch) credits {
	if err := batch.listNamed(context.Background()); err != nil {
		panic(err)
	}
	d, sums := newDirectory(batch.catalog), make(credits)
	for _, record := range batch.Records() {
		for _, share := range d.count(record).Credit {
			if record.Track == graphmodel.MainTrack {
				sums[strings.ToLower(fmt.Sprintf("%s %d: %s", record.Conference, record.Year, d.byKey[share.Institution].Name))] += share.Value
			}
		}
	}
	return sums
}

func wantCredit(t *testing.T, batch *Batch, want credits) {
	t.Helper()
	if diff := cmp.Diff(want, relevance(batch), cmpopts.EquateApprox(0, 1e-4)); diff != "" {
		t.Error(diff)
	}
}

// wantCounts checks the numbers loaded, repeated, skipped and rejected.
func wantCounts(t *testing.T, batch *Batch, kind string, want [4]int) {
	t.Helper()
	var got [4]int
	for i, outcome := range outcomeOrder {
		got[i] = batch.Summary.Count(kind, outcome)
	}
	if got != want {
		t.Errorf("%s: got %v, want %v; %v %v", kind, got, want, batch.Summary.Tallies(), batch.Summary.Faults)
	}
}
