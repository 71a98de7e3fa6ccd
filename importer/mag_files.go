package importer

import (
	"context"
	"maps"
	"path"
	"slices"
	"strings"

	"rankins/graphmodel"
	"rankins/internal/input"
)

// MAG's files have no headers, and several have the same shape, so only their
// names tell them apart.
const (
	magPapers               = "papers"
	magAuthorships          = "paperauthoraffiliations"
	magSeries               = "conferenceseries"
	magAffiliations         = "affiliations"
	magAuthors              = "authors"
	magKeywords             = "paperkeywords"
	magReferences           = "paperreferences"
	magFields               = "fieldsofstudy"
	magPaperFields          = "paperfieldsofstudy"
	magSelectedPapers       = "2016kddcupselectedpapers"
	magSelectedAffiliations = "2016kddcupselectedaffiliations"
)

var magFileNames = []string{magPapers, magAuthorships, magSeries, magAffiliations, magAuthors, magKeywords,
	magReferences, magFields, magPaperFields, magSelectedPapers, magSelectedAffiliations}

// magLayout gives the columns of one release, counted from 0.
type magLayout struct {
	source graphmodel.Source
	// In Papers.txt.
	paperColumns, title, year, doi, series, firstPage, venue int
	// In the lists of series, authors and affiliations.
	seriesName, seriesTitle, name, country, grid int
	// In PaperAuthorAffiliations.txt.
	sequence, affiliationText, affiliationName, authorName int
}

// magRole names the MAG file that file is, or returns "".
func magRole(file *input.File) string {
	role, isText := strings.CutSuffix(file.Base(), ".txt")
	if role == "conferences" {
		role = magSeries
	}
	if !isText || !slices.Contains(magFileNames, role) {
		return ""
	}
	if _, hits := findSheet(file, tableColumnNames); hits >= 2 {
		return "" // a user's table that happens to be named papers.txt
	}
	return role
}

// magRoot is the folder of the release that file belongs to. Releases were
// also handed out with each file in a zip or folder of its own name.
func magRoot(file *input.File) string {
	folder := path.Dir(file.Name)
	own := strings.TrimSuffix(file.Base(), ".txt")
	for strings.TrimSuffix(strings.ToLower(path.Base(folder)), ".zip") == own {
		folder = path.Dir(folder)
	}
	// Late releases have the folders mag and advanced side by side.
	if base := strings.ToLower(path.Base(folder)); base == "mag" || base == "advanced" || base == "nlp" {
		return path.Dir(folder)
	}
	return folder
}

func findMAG(candidates []*input.File) (found []dataset) {
	releases := make(map[string]map[string]*input.File)
	for _, file := range candidates {
		if role := magRole(file); role != "" {
			if releases[magRoot(file)] == nil {
				releases[magRoot(file)] = make(map[string]*input.File)
			}
			releases[magRoot(file)][role] = file
		}
	}
	for _, root := range slices.Sorted(maps.Keys(releases)) {
		release := releases[root]
		d := dataset{files: slices.Collect(maps.Values(release))}
		for _, file := range candidates {
			if _, hits := findSheet(file, tableColumnNames); hits < 2 && !file.Named &&
				magRoot(file) == root && strings.HasSuffix(file.Base(), ".txt") && magRole(file) == "" {
				d.spare = append(d.spare, file)
			}
		}
		d.read = func(ctx context.Context, b *Batch) error { return readMAG(ctx, b, root, release) }
		found = append(found, d)
	}
	return found
}
