package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// paceCollector lets the heap grow in step with what a collection costs, which
// is the memory that holds pointers. A huge maze holds none, so it is collected
// often and cheaply instead of doubling, and a small job is never collected.
func paceCollector() {
	if os.Getenv("GOGC") != "" {
		return
	}
	const leastHeap, freeHeap, leastGrowth = 4 << 20, 32 << 20, 4 << 20
	heap := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/scan/heap:bytes"}}
	var pace func(struct{})
	pace = func(struct{}) {
		metrics.Read(heap)
		live := max(heap[0].Value.Uint64(), leastHeap)
		growth := max(leastGrowth, freeHeap-min(live, freeHeap), live/24, heap[1].Value.Uint64()*5/4)
		debug.SetGCPercent(int(100 * growth / live))
		runtime.AddCleanup(new(*int), pace, struct{}{}) // so that this runs again after the next collection
	}
	pace(struct{}{})
}
