// Package memo remembers results in bounded memory.
package memo

import "sync"

// A Cache forgets everything when it is full, which costs less than keeping
// order: what is in demand comes straight back. It is safe for concurrent use.
type Cache[K comparable, V any] struct {
	// Budget is the most that the entries may cost together.
	Budget int

	mu      sync.RWMutex
	entries map[K]V
	spent   int
}

// Get returns the value stored under key, if it is still there.
func (c *Cache[K, V]) Get(key K) (value V, found bool) {
	c.mu.RLock()
	defer c.mu.RUnlock()
	value, found = c.entries[key]
	return value, found
}

// Put stores a value, unless it alone costs more than the budget.
func (c *Cache[K, V]) Put(key K, value V, cost int) {
	if cost > c.Budget {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.entries == nil {
		c.entries = map[K]V{}
	}
	if c.spent += cost; c.spent > c.Budget {
		clear(c.entries)
		c.spent = cost
	}
	c.entries[key] = value
}
