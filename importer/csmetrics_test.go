package importer

import (
	"testing"

	"rankins/internal/testenv"
)

func TestCSMetrics(t *testing.T) {
	files := testenv.CSMetrics()
	for _, path := range []string{testenv.Folder(t, files), testenv.File(t, "a", testenv.TarGz(t, files)), testenv.File(t, "b", testenv.Zip(t, files))} {
		batch := read(t, Options{}, path)
		wantCredit(t, batch, credits{"kdd 2019: north university": 1, "kdd 2019: south labs": 0.25})
		wantCounts(t, batch, Papers, [4]int{2, 1, 1, 0})
	}
}

func TestCSMetricsFaults(t *testing.T) {
	files := testenv.CSMetrics()
	for _, archive := range []string{testenv.TarGz(t, files), testenv.Zip(t, files)} {
		wantError(t, testenv.File(t, "cut", archive[:len(archive)-6]), "cut is damaged or cut short")
	}
	files["copy/data/filtered_papers/kdd_2017_filtered_papers.json"] = "[\n{\"DBLP title\": 7}]"
	wantError(t, testenv.Folder(t, files), "kdd_2017_filtered_papers.json:2: not the JSON expected")
}
