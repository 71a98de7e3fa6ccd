package testenv

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"errors"
	"os"
	"strings"
	"testing"
)

// TarGz returns the bytes of a .tar.gz of files.
func TarGz(t testing.TB, files map[string]string) string {
	t.Helper()
	var archive strings.Builder
	compressed := gzip.NewWriter(&archive)
	entries := tar.NewWriter(compressed)
	if err := errors.Join(entries.AddFS(os.DirFS(Folder(t, files))), entries.Close(), compressed.Close()); err != nil {
		t.Fatal(err)
	}
	return archive.String()
}

// Zip returns the bytes of a .zip of files.
func Zip(t testing.TB, files map[string]string) string {
	t.Helper()
	var archive strings.Builder
	entries := zip.NewWriter(&archive)
	if err := errors.Join(entries.AddFS(os.DirFS(Folder(t, files))), entries.Close()); err != nil {
		t.Fatal(err)
	}
	return archive.String()
}

// Gzip returns the bytes of content compressed.
func Gzip(t testing.TB, content string) string {
	t.Helper()
	var out strings.Builder
	compressed := gzip.NewWriter(&out)
	_, err := compressed.Write([]byte(content))
	if err = errors.Join(err, compressed.Close()); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// CSMetrics is a made-up copy of csmetrics in the layout of its GitHub archive.
// KDD 2019 has two papers, which give North University 1 and South Labs 0.25.
func CSMetrics() map[string]string {
	return map[string]string{
		"copy/README.md": "Made up for tests.",
		"copy/app/data/venue_list.csv": "KEY,Venue,Type,Title\nkdd,KDD,conference,Knowledge Discovery and Data Mining\n" +
			"sigsoft-fse,FSE,conference,Foundations of Software Engineering\ntkdd,TKDD,journal,A journal\n",
		"copy/app/data/inst_set.csv": "I1,North University,education,NO,\nI2,South Labs,company,ZA,\nI3,South Labs,company,AU,\n",
		"copy/data/filtered_papers/kdd_2019_filtered_papers.json": `[
			{"DBLP title": "First.", "DBLP authors": ["Author One"], "OA papers": []},
			{"DBLP title": "First.", "DBLP authors": ["Author One"], "doi": "https://doi.org/10.1/A",
			 "OA papers": [{"Affiliations": {"North University": 0.5}}, {"Affiliations": {"South Labs": 1}}]},
			{"DBLP title": "Second.", "DBLP authors": ["Author One", "Author Two"], "doi": "https://example.org/second",
			 "OA papers": [{"Affiliations": {"North University": 2, "South Labs": 1, "1 Some Street#TAB#": 1}}]}]`,
		"copy/data/filtered_papers/sigsoft-fse_2019_filtered_papers.json": `[]`,
		"copy/data/filtered_papers/tkdd_2019_filtered_papers.json":        `[{"DBLP title": "Third.", "DBLP authors": []}]`,
		"copy/data/filtered_papers_2021/kdd_2018_filtered_papers.json":    `[{"DBLP title": "Old copy.", "DBLP authors": []}]`,
	}
}
