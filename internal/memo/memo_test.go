package memo

import "testing"

func TestCacheKeepsWithinItsBudget(t *testing.T) {
	cache := Cache[int, int]{Budget: 10}
	for key := range 100 {
		cache.Put(key, -key, 3)
		if value, found := cache.Get(key); !found || value != -key || len(cache.entries) > 3 {
			t.Fatalf("key %d: got %d, %t among %d entries", key, value, found, len(cache.entries))
		}
	}
	cache.Put(-1, 1, 11)
	if _, found := cache.Get(-1); found {
		t.Error("an entry dearer than the budget was kept")
	}
}
