package importer

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"rankins/graphmodel"
	"rankins/importer/match"
	"rankins/internal/input"
)

// readCorrections visits the rows of a user's table that has the required columns.
func readCorrections(ctx context.Context, path string, required []string, visit func(s *sheet, r row) error) error {
	set, err := input.Find(ctx, path)
	if err != nil {
		return err
	}
	defer set.Close()
	for _, file := range set.Files {
		s, hits := findSheet(file, required)
		if hits < len(required) {
			continue
		}
		var fault error
		err := s.eachRow(ctx, func(r row) {
			if s.overflows(r) {
				fault = cmp.Or(fault, fmt.Errorf("%s: %s", r.at, faultExtraCells))
			}
			fault = cmp.Or(fault, visit(&s, r))
		})
		return cmp.Or(err, fault)
	}
	return fmt.Errorf("%s: the header needs the columns %s", path, strings.Join(required, " and "))
}

// ReadAliases reads corrections: each row has an affiliation text or the name of
// an institution, and the institution that it stands for.
func (b *Batch) ReadAliases(ctx context.Context, path string) error {
	return readCorrections(ctx, path, []string{"text", "institution"}, func(s *sheet, r row) error {
		text, target := graphmodel.Fold(r.cell(s.column("text"))), graphmodel.Tidy(r.cell(s.column("institution")))
		switch {
		case target == "":
			b.Summary.count(corrections, Skipped, "no institution filled in", 1)
			return nil
		case text == "":
			return fmt.Errorf("%s: no text for %q", r.at, target)
		case len(target) > MaxText:
			return fmt.Errorf("%s: a name longer than the limit of %d bytes", r.at, MaxText)
		}
		targets := b.catalog.aliases[text]
		appendNew(&targets, target)
		b.catalog.aliases[text] = targets
		b.catalog.addOrganisation(named(match.Found{Name: target}))
		b.Summary.count(corrections, Loaded, "", 1)
		return nil
	})
}

// resolveAliases takes a target as the institution of that name, else as a new one. A placeholder is none.
func (d *directory) resolveAliases() map[string][]*graphmodel.Institution {
	byName := make(map[string]*graphmodel.Institution, len(d.byKey))
	for _, key := range sortedKeys(d.byKey) {
		byName[graphmodel.Fold(d.byKey[key].Name)] = d.byKey[key]
	}
	aliases := make(map[string][]*graphmodel.Institution, len(d.corrections))
	for text, targets := range d.corrections {
		var found []*graphmodel.Institution
		for _, target := range targets {
			if institution := cmp.Or(byName[graphmodel.Fold(target)], d.byID[sourceID{graphmodel.Text, named(match.Found{Name: target}).ID}]); institution != nil {
				appendNew(&found, institution)
			}
		}
		aliases[text] = found
	}
	return aliases
}

// alias looks for a correction of the whole text, then of its parts between commas.
func (d *directory) alias(text string) (found []*graphmodel.Institution, corrected bool) {
	if len(d.corrections) == 0 || text == "" {
		return nil, false
	}
	if found, corrected = d.aliases()[graphmodel.Fold(text)]; corrected {
		return found, true
	}
	for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == ';' }) {
		if own, has := d.aliases()[graphmodel.Fold(part)]; has {
			found, corrected = append(found, own...), true
		}
	}
	return found, corrected
}

// correct applies the aliases that name an institution, which merges it into another.
func (d *directory) correct(found []*graphmodel.Institution) (all []*graphmodel.Institution) {
	if len(d.corrections) == 0 {
		return found
	}
	for _, institution := range found {
		targets, corrected := d.aliases()[graphmodel.Fold(institution.Name)]
		if !corrected {
			targets = []*graphmodel.Institution{institution}
		}
		all = slices.Concat(all, targets)
	}
	return all
}
