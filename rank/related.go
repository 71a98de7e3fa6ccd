package rank

import (
	"cmp"
	"slices"
)

// Relation is another conference's likeness to a given one.
type Relation struct {
	// Conference indexes the sets given to [Related].
	Conference int
	// Shared counts the common members. Similarity is Jaccard's: shared / members of either.
	Shared     int
	Similarity float64
}

// Related compares one conference's set of authors or keywords with the
// others', most alike first, leaving out those with nothing in common.
// Each set must be sorted and without repeats.
func Related[T cmp.Ordered](sets [][]T, conference int) []Relation {
	var relations []Relation
	for other, set := range sets {
		if shared := countShared(sets[conference], set); other != conference && shared > 0 {
			relations = append(relations, Relation{other, shared, float64(shared) / float64(len(set)+len(sets[conference])-shared)})
		}
	}
	slices.SortStableFunc(relations, func(a, b Relation) int { return cmp.Compare(b.Similarity, a.Similarity) })
	return relations
}

func countShared[T cmp.Ordered](a, b []T) (shared int) {
	for i, j := 0, 0; i < len(a) && j < len(b); {
		switch {
		case a[i] < b[j]:
			i++
		case a[i] > b[j]:
			j++
		default:
			shared, i, j = shared+1, i+1, j+1
		}
	}
	return shared
}
