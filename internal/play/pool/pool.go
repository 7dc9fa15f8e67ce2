// Package pool bounds the heavy work of a process: the computer's thinking, tips
// and reviews. It leaves a core free, so that keys stay quick in a busy club.
package pool

import "runtime"

var workers = make(chan struct{}, max(runtime.GOMAXPROCS(0)-1, 1))

// Do waits for its turn, and then does work, which must not call Do.
func Do(work func()) {
	workers <- struct{}{}
	defer func() { <-workers }()
	work()
}

// Get is Do for work that has a result.
func Get[T any](work func() T) (result T) {
	Do(func() { result = work() })
	return result
}
