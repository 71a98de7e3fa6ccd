package rank

import "sync"

// memo computes the value of each key once, also when several goroutines ask.
type memo[K comparable, V any] struct {
	mutex  sync.Mutex
	values map[K]func() V
}

func (m *memo[K, V]) get(key K, compute func() V) V {
	m.mutex.Lock()
	value, known := m.values[key]
	if !known {
		if m.values == nil {
			m.values = make(map[K]func() V)
		}
		value = sync.OnceValue(compute)
		m.values[key] = value
	}
	m.mutex.Unlock()
	return value()
}
