// Package ballast gives the garbage collector room, in the program that imports it. Trials make much
// garbage and keep little, so the collector would run all the time. This doesn't scale a large heap.
//
// It imports nothing, so that it is set up before any other package. The system's pages are then still
// fresh: they needn't be zeroed, and as nothing touches them they take no memory.
package ballast

var ballast []byte //nolint:unused // Only the collector reads it.

func init() { ballast = make([]byte, 32<<20) }
