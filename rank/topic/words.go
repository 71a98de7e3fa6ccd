package topic

import (
	"cmp"
	"slices"
	"strings"

	"rankins/graphmodel"
)

// stopWords holds English function words, and the words that titles of any subject use.
var stopWords = func() map[string]bool {
	words := make(map[string]bool)
	for word := range strings.FieldsSeq(`a about across after against all among an and any are as at based be better between beyond
		but by can case do does during for from how in into is it its less more new no non not novel of on one or our over
		paper study than that the their this through to toward towards two under up use using versus via vs we what when
		where which who why with within without you your approach approaches method methods`) {
		words[word] = true
	}
	return words
}()

// Tokenise turns titles into documents, and returns the vocabulary that their
// numbers index. It leaves out stop words, numbers and rare words, and joins a
// plural in -s to its singular.
func Tokenise(titles []string) (documents []Document, vocabulary []string) {
	const maxWords = 20_000
	numbers := make(map[string]int32)
	var words []string
	var counts []int
	documents = make([]Document, len(titles))
	for d, title := range titles {
		for word := range strings.FieldsSeq(graphmodel.Fold(title)) {
			if len(word) < 2 || stopWords[word] || strings.Trim(word, "0123456789") == "" {
				continue
			}
			number, known := numbers[word]
			if !known {
				number = int32(len(words))
				words, counts = append(words, strings.Clone(word)), append(counts, 0)
				numbers[words[number]] = number
			}
			counts[number]++
			documents[d] = append(documents[d], number)
		}
	}

	// A word's stem is the commoner of its singular and its plural.
	stems := make([]int32, len(words))
	for number := range stems {
		stems[number] = int32(number)
	}
	for plural, word := range words {
		if singular, known := numbers[strings.TrimSuffix(word, "s")]; known && int(singular) != plural && len(word) > 3 && !strings.HasSuffix(word, "ss") {
			from, to := int32(plural), singular
			if counts[from] > counts[to] {
				from, to = to, from
			}
			stems[from], counts[to], counts[from] = to, counts[to]+counts[from], 0
		}
	}

	kept := slices.Compact(slices.Sorted(slices.Values(stems)))
	kept = slices.DeleteFunc(kept, func(number int32) bool { return counts[number] < 2+len(titles)/30_000 })
	slices.SortStableFunc(kept, func(a, b int32) int { return cmp.Compare(counts[b], counts[a]) })
	final := slices.Repeat([]int32{-1}, len(words))
	for _, number := range kept[:min(len(kept), maxWords)] {
		final[number], vocabulary = int32(len(vocabulary)), append(vocabulary, words[number])
	}
	for d, document := range documents {
		for i, number := range document {
			document[i] = final[stems[number]]
		}
		documents[d] = slices.DeleteFunc(document, func(number int32) bool { return number < 0 })
	}
	return documents, vocabulary
}
