package importer

import (
	"cmp"
	"fmt"
	"slices"

	"rankins/graphmodel"
)

// directory says which institution each organisation of a catalog is. It
// depends on the catalog alone, never on the order of imports.
type directory struct {
	byID  map[sourceID]*graphmodel.Institution
	byKey map[graphmodel.Key]*graphmodel.Institution
}

// newDirectory joins organisations whose names differ only in case, accents or
// punctuation, unless they lie in different countries.
func newDirectory(c *catalog) *directory {
	namesakes := make(map[string][]graphmodel.Organisation)
	for _, organisation := range sortedValues(c.organisations) {
		name := graphmodel.Fold(organisation.Name)
		namesakes[name] = append(namesakes[name], organisation)
	}
	d := &directory{
		byID:  make(map[sourceID]*graphmodel.Institution, len(c.organisations)),
		byKey: make(map[graphmodel.Key]*graphmodel.Institution, len(namesakes)),
	}
	for name, organisations := range namesakes {
		if !placeholderName.MatchString(name) {
			d.addNamesakes(name, organisations)
		}
	}
	return d
}

func (d *directory) addNamesakes(name string, organisations []graphmodel.Organisation) {
	slices.SortStableFunc(organisations, func(a, b graphmodel.Organisation) int { return compareSpelling(a.Source, b.Source) })
	var countries []string
	for _, organisation := range organisations {
		if organisation.Country != "" {
			appendNew(&countries, organisation.Country)
		}
	}
	for _, organisation := range organisations {
		key, shown := graphmodel.KeyOf(name), organisation.Name
		if len(countries) > 1 && organisation.Country != "" {
			key, shown = graphmodel.KeyOf(name, organisation.Country), fmt.Sprintf("%s (%s)", shown, organisation.Country)
		}
		institution := d.byKey[key]
		if institution == nil {
			institution = &graphmodel.Institution{Key: key, Name: shown}
			d.byKey[key] = institution
		}
		institution.Country = cmp.Or(institution.Country, organisation.Country)
		if organisation.CupSelected {
			institution.CupID = organisation.ID
		}
		d.byID[sourceID{organisation.Source, organisation.ID}] = institution
	}
}

// resolve returns the institutions that an affiliation of a record gives credit to.
func (d *directory) resolve(record *graphmodel.Record, affiliation graphmodel.Affiliation) []*graphmodel.Institution {
	institution := d.byID[sourceID{record.Source, affiliation.ID}]
	if institution == nil || record.CupRules && institution.CupID == "" {
		return nil
	}
	return []*graphmodel.Institution{institution}
}

// revises reports whether d sees any organisation of an older directory differently.
func (d *directory) revises(older *directory) bool {
	for id, was := range older.byID {
		if now := d.byID[id]; now == nil || *now != *was {
			return true
		}
	}
	return false
}
