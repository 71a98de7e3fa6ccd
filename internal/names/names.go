// Package names finds what a user has typed among known names.
package names

import (
	"cmp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"rankins/graphmodel"
)

// Find returns the index of the name that typed stands for, or -1. Letter case,
// accents and punctuation count only where they tell two names apart.
func Find(typed string, known []string) int {
	for _, fold := range []func(string) string{graphmodel.Tidy, graphmodel.FoldCase, graphmodel.Fold} {
		want := fold(typed)
		if i := slices.IndexFunc(known, func(name string) bool { return fold(name) == want }); i >= 0 && want != "" {
			return i
		}
	}
	return -1
}

// Nearest returns up to three known names that typed may have meant, best
// first. Among equally near names, the earlier in known wins.
func Nearest(typed string, known []string) []string {
	type candidate struct {
		name     string
		distance float64
	}
	want := graphmodel.Fold(typed)
	var near []candidate
	for _, name := range known {
		folded := graphmodel.Fold(name)
		distance := float64(levenshtein.ComputeDistance(want, folded)) / float64(max(len(want), len(folded), 1))
		if len(want) > 1 && (strings.Contains(" "+folded, " "+want) || initials(folded) == want) {
			distance = 0.1
		}
		if distance <= 0.5 {
			near = append(near, candidate{name, distance})
		}
	}
	slices.SortStableFunc(near, func(a, b candidate) int { return cmp.Compare(a.distance, b.distance) })
	var best []string
	for _, c := range near[:min(3, len(near))] {
		best = append(best, c.name)
	}
	return best
}

// Suggest phrases [Nearest] as a sentence with a leading space, or returns "".
func Suggest(typed string, known []string) string {
	near := Nearest(typed, known)
	if len(near) == 0 {
		return ""
	}
	return ` Did you mean "` + strings.Join(near, `" or "`) + `"?`
}

func initials(folded string) string {
	var letters []rune
	for word := range strings.FieldsSeq(folded) {
		if !slices.Contains([]string{"of", "the", "and", "at", "for"}, word) {
			letters = append(letters, []rune(word)[0])
		}
	}
	return string(letters)
}
