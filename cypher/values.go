package cypher

import "rankins/graphmodel"

// The driver sends and receives untyped values. They are given types here, and
// go no further than this package.
type (
	value  = any
	fields = map[string]value
	// row is a record or a list. A null, or a value of another type left by an
	// edit in Browser, reads as the zero value.
	row []value
)

func (r row) int(i int) int { return int(r.key(i)) }

func (r row) key(i int) graphmodel.Key {
	number, _ := r[i].(int64)
	return graphmodel.Key(number)
}

func (r row) float(i int) float64 {
	if number, isFloat := r[i].(float64); isFloat {
		return number
	}
	return float64(r.key(i))
}

func (r row) bool(i int) bool {
	truth, _ := r[i].(bool)
	return truth
}

func (r row) text(i int) string {
	text, _ := r[i].(string)
	return text
}

func (r row) list(i int) row {
	list, _ := r[i].([]value)
	return list
}

func (r row) keys(i int) []graphmodel.Key { return items(r.list(i), row.key) }

// items reads every item of a list. It returns nil for an empty one.
func items[T any](list row, read func(row, int) T) []T {
	if len(list) == 0 {
		return nil
	}
	typed := make([]T, len(list))
	for i := range list {
		typed[i] = read(list, i)
	}
	return typed
}

// listOf converts items for the driver.
func listOf[T any](items []T, convert func(T) value) []value {
	list := make([]value, len(items))
	for i, item := range items {
		list[i] = convert(item)
	}
	return list
}

// integers spares the driver reflection on a named type.
func integers(keys []graphmodel.Key) []int64 {
	list := make([]int64, len(keys))
	for i, key := range keys {
		list[i] = int64(key)
	}
	return list
}

// orNull leaves an empty text or list unstored.
func orNull[T string | []string | []int64](v T) value {
	if len(v) == 0 {
		return nil
	}
	return v
}
