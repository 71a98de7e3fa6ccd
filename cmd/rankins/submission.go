package main

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"rankins/graphmodel"
	"rankins/internal/table"
)

const kddCupFormat table.Format = "kddcup"

// writeSubmission writes the KDD Cup's results.tsv: conference id, affiliation
// id and a score in [0, 1], with a row for every selected affiliation.
func writeSubmission(out io.Writer, corpus *graphmodel.Corpus, targets []target, institutions map[graphmodel.Key]graphmodel.Institution) error {
	var selected []string
	for _, institution := range institutions {
		if institution.CupID != "" {
			selected = append(selected, institution.CupID)
		}
	}
	if slices.Sort(selected); len(selected) == 0 {
		return errors.New("a KDD Cup submission needs MAG 2016 imported with 2016KDDCupSelectedAffiliations.txt")
	}
	var text strings.Builder
	for _, t := range targets {
		if t.MAGID == "" {
			return fmt.Errorf("a KDD Cup submission needs the MAG 2016 id of %s, which was not imported from there", t.Name)
		}
		shares := make(map[string]float64)
		for _, score := range t.forecast.Scores {
			shares[corpus.Institutions[score.Institution].CupID] = score.Value
		}
		for _, id := range selected {
			text.WriteString(t.MAGID + "\t" + id + "\t" + strconv.FormatFloat(shares[id], 'f', -1, 64) + "\n")
		}
	}
	_, err := io.WriteString(out, text.String())
	return err
}
