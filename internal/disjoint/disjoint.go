// Package disjoint keeps disjoint sets (union-find).
package disjoint

import "cmp"

// Sets starts with every element alone. A set goes by its least element,
// whatever the order of joins.
type Sets[T cmp.Ordered] map[T]T

// Find returns the least element of x's set. It does not write, so it is safe
// to call from several goroutines between joins.
func (s Sets[T]) Find(x T) T {
	for parent, has := s[x]; has; parent, has = s[x] {
		x = parent
	}
	return x
}

// Join merges the sets of a and b.
func (s Sets[T]) Join(a, b T) {
	rootA, rootB := s.Find(a), s.Find(b)
	least := min(rootA, rootB)
	for _, x := range [...]T{a, b, rootA, rootB} {
		if x != least {
			s[x] = least
		}
	}
}
