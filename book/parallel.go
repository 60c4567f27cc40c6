package book

import (
	"context"
	"sync"
	"sync/atomic"
)

// inParallel calls do for each index below n. Of several errors it returns
// the lowest index's, so that the number of workers never changes a message.
func inParallel(ctx context.Context, jobs, n int, do func(index int) error) error {
	var (
		next    atomic.Int64
		failed  atomic.Bool
		workers sync.WaitGroup
	)
	errs := make([]error, n)
	for range min(jobs, n) {
		workers.Go(func() {
			for !failed.Load() && ctx.Err() == nil {
				index := int(next.Add(1)) - 1
				if index >= n {
					return
				}
				if errs[index] = do(index); errs[index] != nil {
					failed.Store(true)
				}
			}
		})
	}
	workers.Wait()
	for _, err := range errs {
		if err != nil {
			return err
		}
	}
	return ctx.Err()
}
