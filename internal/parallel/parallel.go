// Package parallel spreads work over the processor's cores.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// Each calls work for each number below n, and returns when all have ended. It has
// one goroutine a core, as a new one for each call would have to grow its stack anew.
func Each(n int, work func(i int)) {
	var next atomic.Int64
	var workers sync.WaitGroup
	for range min(n, runtime.GOMAXPROCS(0)) {
		workers.Go(func() {
			for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
				work(i)
			}
		})
	}
	workers.Wait()
}

// Start begins a task beside its caller, and returns what waits for the result.
func Start[T any](task func() (T, error)) (wait func() (T, error)) {
	wait = sync.OnceValues(task)
	go wait() //nolint:errcheck // Whoever waits gets the error.
	return wait
}
