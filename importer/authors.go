package importer

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"rankins/graphmodel"
)

// hasOnlyInitials reports whether a name is a surname and initials: "J. Smith",
// "Smith J.K.", "Smith, JK" or "J. van der Berg", but not "C. Lee Giles" or "Li Na".
func hasOnlyInitials(name string) bool {
	initials, words := 0, 0
	hasLowerCase := strings.ContainsFunc(name, unicode.IsLower)
	for word := range strings.FieldsFuncSeq(name, func(r rune) bool { return r == ' ' || r == '.' || r == ',' }) {
		word = strings.Trim(word, "-")
		first, _ := utf8.DecodeRuneInString(word)
		switch letters := utf8.RuneCountInString(word); {
		case letters == 1 && (unicode.IsUpper(first) || unicode.IsLower(first)),
			letters <= 3 && hasLowerCase && unicode.IsUpper(first) && !strings.ContainsFunc(word, unicode.IsLower):
			initials++
		case !isParticle(word):
			words++
		}
	}
	return initials > 0 && words <= 1
}

func isParticle(word string) bool {
	switch word {
	case "van", "von", "der", "den", "de", "del", "da", "di", "la", "le", "Van", "Von", "De", "Der":
		return true
	}
	return false
}

// authorKey identifies the author at an index of a record: by the source's id,
// else by full name. Initials are shared by too many people, so they identify
// someone only together with an affiliation, or within the one paper.
func authorKey(record *graphmodel.Record, index int) graphmodel.Key {
	author := &record.Authors[index]
	switch {
	case author.ID != "":
		return graphmodel.KeyOf(string(record.Source), author.ID)
	case author.Name != "" && !hasOnlyInitials(author.Name):
		return graphmodel.KeyOf(graphmodel.FoldCase(author.Name))
	case author.Name != "" && len(author.Affiliations) > 0:
		first := author.Affiliations[0]
		return graphmodel.KeyOf(graphmodel.Fold(author.Name), first.ID, graphmodel.Fold(first.Text))
	}
	return record.Key() ^ graphmodel.KeyOf(strconv.Itoa(index))
}

func authorName(author *graphmodel.Authorship) string {
	if author.Name != "" {
		return author.Name
	}
	return strings.TrimSpace("unnamed author " + author.ID)
}
