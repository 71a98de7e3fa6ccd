package importer

import (
	"cmp"
	"maps"
	"slices"

	"rankins/graphmodel"
)

// sourceID is an id within one source.
type sourceID struct {
	source graphmodel.Source
	id     string
}

func (s sourceID) compare(other sourceID) int {
	return cmp.Or(cmp.Compare(s.source, other.source), cmp.Compare(s.id, other.id))
}

// catalog is what the sources say about institutions and conferences, apart
// from any paper. The graph keeps the union of all imports' catalogs.
type catalog struct {
	organisations map[sourceID]graphmodel.Organisation
	series        map[sourceID]graphmodel.Series
}

func newCatalog() *catalog {
	return &catalog{
		organisations: make(map[sourceID]graphmodel.Organisation),
		series:        make(map[sourceID]graphmodel.Series),
	}
}

func (c *catalog) addOrganisation(organisation graphmodel.Organisation) {
	id := sourceID{organisation.Source, organisation.ID}
	organisation.CupSelected = organisation.CupSelected || c.organisations[id].CupSelected
	c.organisations[id] = organisation
}

func (c *catalog) addSeries(series graphmodel.Series) {
	c.series[sourceID{series.Source, graphmodel.FoldCase(series.Name)}] = series
}

// storedCatalog is the catalog's stored form.
type storedCatalog struct {
	Organisations []graphmodel.Organisation `json:"organisations"`
	Series        []graphmodel.Series       `json:"series"`
}

func (c *catalog) stored() storedCatalog {
	return storedCatalog{Organisations: sortedValues(c.organisations), Series: sortedValues(c.series)}
}

func sortedValues[T any](entries map[sourceID]T) []T {
	values := make([]T, 0, len(entries))
	for _, id := range slices.SortedFunc(maps.Keys(entries), sourceID.compare) {
		values = append(values, entries[id])
	}
	return values
}

// add lets newer entries replace older ones.
func (c *catalog) add(newer storedCatalog) {
	for _, organisation := range newer.Organisations {
		c.addOrganisation(organisation)
	}
	for _, series := range newer.Series {
		c.addSeries(series)
	}
}

// spellingOrder lists the sources whose names are shown, best first. MAG 2016
// writes institutions in lower case and conferences in capitals.
var spellingOrder = []graphmodel.Source{graphmodel.CSMetrics, graphmodel.Table, graphmodel.MAG2016, graphmodel.Generated}

func compareSpelling(a, b graphmodel.Source) int {
	return cmp.Compare(slices.Index(spellingOrder, a), slices.Index(spellingOrder, b))
}

// conferences joins the sources' series by short name.
func (c *catalog) conferences() map[graphmodel.Key]graphmodel.Conference {
	all := sortedValues(c.series)
	slices.SortStableFunc(all, func(a, b graphmodel.Series) int { return compareSpelling(a.Source, b.Source) })
	conferences := make(map[graphmodel.Key]graphmodel.Conference)
	for _, series := range all {
		key := graphmodel.ConferenceKey(series.Name)
		joined := conferences[key]
		joined.Key, joined.Name, joined.Title = key, cmp.Or(joined.Name, series.Name), cmp.Or(joined.Title, series.Title)
		if series.Source == graphmodel.MAG2016 {
			joined.MAGID = series.ID
		}
		conferences[key] = joined
	}
	return conferences
}
