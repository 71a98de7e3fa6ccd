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

// joinAuthors takes authors with the same full name on versions of one paper to
// be one person. It returns the keys that the newly joined went by.
func (c *catalog) joinAuthors(versions []*graphmodel.Record) (joined []graphmodel.Key) {
	if len(versions) < 2 {
		return nil
	}
	first := make(map[string]graphmodel.Key)
	for _, version := range versions {
		own := make(map[string][]int)
		for i, author := range version.Authors {
			if words := strings.Fields(graphmodel.Fold(strings.ReplaceAll(author.Name, "-", ""))); len(words) > 1 && len(words[0]) > 1 && !hasOnlyInitials(author.Name) {
				name := words[0] + " " + words[len(words)-1]
				own[name] = append(own[name], i)
			}
		}
		for name, places := range own {
			key := c.people.Find(authorKey(version, places[0]))
			switch other, met := first[name]; {
			case len(places) > 1: // namesakes
			case !met:
				first[name] = key
			case c.people.Find(other) != key:
				joined = append(joined, key, c.people.Find(other))
				c.people.Join(key, other)
			}
		}
	}
	return joined
}

// givenNameFirst turns "Liu, Yong" into "Yong Liu".
func givenNameFirst(name string) string {
	if surname, given, found := strings.Cut(name, ","); found {
		return strings.TrimSpace(strings.TrimSpace(given) + " " + surname)
	}
	return strings.TrimSpace(name)
}

func authorName(author *graphmodel.Authorship) string {
	if author.Name != "" {
		return author.Name
	}
	return strings.TrimSpace("unnamed author " + author.ID)
}
