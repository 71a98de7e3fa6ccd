package importer

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"rankins/graphmodel"
	"rankins/internal/input"
)

// ReadRegistry lists the institutions of a ROR dump or of MAG's Affiliations.txt, for text to be matched to.
func (b *Batch) ReadRegistry(ctx context.Context, path string) error {
	set, err := input.Find(ctx, path)
	if err != nil {
		return err
	}
	defer set.Close()
	// Some dumps hold the same records in both schemas; the later name is the later schema.
	for _, file := range slices.Backward(set.Files) {
		switch {
		case file.Err != nil:
			return file.Err
		case startsJSON(file, "ror.org/"):
			return b.readROR(ctx, file)
		case (file.Named || magRole(file) == magAffiliations) && magListStart.Match(file.Head):
			return b.readMAGList(ctx, file)
		}
	}
	return fmt.Errorf("%s: a registry is a ROR dump (the zip, or the JSON in it) or MAG's Affiliations.txt", path)
}

var magListStart = regexp.MustCompile(`^\s*[0-9A-Fa-f]+\t`)

func (b *Batch) readMAGList(ctx context.Context, file *input.File) error {
	layout := mag2016Layout
	if commonestWidth(file) > 4 {
		layout = lateLayout(0)
	}
	_, err := sieveLines(ctx, file, keepAll, func(r row) {
		if o := layout.organisation(r); o.Name == "" {
			b.Summary.reject(institutions, r.at, "no name", r.cell(0))
		} else {
			b.AddOrganisation(o)
			b.Summary.count(institutions, Loaded, "", 1)
		}
	})
	return err
}

// rorRecord has the fields of both schemas: https://ror.readme.io/docs/ror-data-structure.
type rorRecord struct {
	ID, Status    string
	Relationships []struct{ Type, ID string }

	Names []struct {
		Value string
		Types []string
	}
	Locations []struct {
		Details struct {
			Name    string
			Country string `json:"country_code"`
		} `json:"geonames_details"`
	}
	External rorExternal `json:"external_ids"`

	Name              string
	Aliases, Acronyms []string
	Labels            []struct{ Label string }
	Addresses         []struct{ City string }
	Country           struct {
		Code string `json:"country_code"`
	}
}

// rorExternal holds the GRID ids, which the two schemas nest differently.
type rorExternal []string

var gridID = regexp.MustCompile(`grid\.\d+\.\w+`)

func (e *rorExternal) UnmarshalJSON(data []byte) error {
	*e = sortedSet(gridID.FindAllString(string(data), -1))
	return nil
}

func (r *rorRecord) related(kind string) (ids []string) {
	for _, relation := range r.Relationships {
		if strings.EqualFold(relation.Type, kind) {
			ids = append(ids, shortID(relation.ID))
		}
	}
	return ids
}

func (r *rorRecord) organisation() graphmodel.Organisation {
	o := graphmodel.Organisation{Source: graphmodel.ROR, ID: shortID(r.ID), Name: r.Name, Country: r.Country.Code,
		Others: r.Aliases, Acronyms: r.Acronyms, Parents: r.related("parent"), SameAs: r.External}
	for _, label := range r.Labels {
		o.Others = append(o.Others, label.Label)
	}
	for _, name := range r.Names {
		switch {
		case slices.Contains(name.Types, "ror_display"):
			o.Name = name.Value
		case slices.Contains(name.Types, "acronym"):
			o.Acronyms = append(o.Acronyms, name.Value)
		default:
			o.Others = append(o.Others, name.Value)
		}
	}
	for _, location := range r.Locations {
		o.Country, o.City = cmp.Or(o.Country, location.Details.Country), cmp.Or(o.City, location.Details.Name)
	}
	for _, address := range r.Addresses {
		o.City = cmp.Or(o.City, address.City)
	}
	return o
}

// readROR hands the names of a closed organisation to its one successor.
func (b *Batch) readROR(ctx context.Context, file *input.File) error {
	all, successors := make(map[string]*graphmodel.Organisation), make(map[string]string)
	var order, withdrawn []string
	err := eachJSON(ctx, file, func(r *rorRecord, number int) {
		o := r.organisation()
		if o.ID == "" || o.Name == "" {
			b.Summary.reject(institutions, position{file: fmt.Sprintf("%s, record %d", file.Name, number)}, "no id or name", r.ID)
			return
		}
		if next := r.related("successor"); r.Status != "active" && len(next) == 1 {
			successors[o.ID] = next[0]
		}
		if all[o.ID], order = &o, append(order, o.ID); r.Status == "withdrawn" {
			withdrawn = append(withdrawn, o.ID)
		}
	})
	gone := make(map[string]string)
	for _, id := range withdrawn {
		gone[id] = "withdrawn"
	}
	for _, id := range order {
		last := id
		for steps := 0; all[successors[last]] != nil && steps < 10; steps++ {
			last = successors[last]
		}
		if old, heir := all[id], all[last]; last != id && all[successors[last]] == nil {
			heir.Others, heir.SameAs = slices.Concat(heir.Others, []string{old.Name}, old.Others), slices.Concat(heir.SameAs, []string{id}, old.SameAs)
			gone[id] = "its names go to its successor"
		}
	}
	for _, id := range order {
		if gone[id] != "" {
			b.Summary.count(institutions, Skipped, gone[id], 1)
			continue
		}
		b.AddOrganisation(*all[id])
		b.Summary.count(institutions, Loaded, "", 1)
	}
	return err
}
