// Package noquery stops Bubble Tea from querying the terminal while the program
// is still initialising.
//
// Bubble Tea's init asks the terminal for its background colour, and where
// nothing answers it waits five seconds and swallows the keys typed meanwhile.
// It asks nothing of a dumb terminal, so this package claims to be one first.
//
// The libraries that measure text read RUNEWIDTH_EASTASIAN in their inits too,
// and would then count lines and blocks as two columns. This package hides it:
// such a terminal is drawn in ASCII, where they take one.
//
// Go initialises whichever package is ready and first by import path. To stay
// ahead of Bubble Tea, this one must import nothing but syscall, and the module
// path must sort before "time".
package noquery

import "syscall"

var (
	restoreTerm  = override("TERM", "dumb")
	restoreWidth = override("RUNEWIDTH_EASTASIAN", "0")
)

func override(name, value string) (restore func()) {
	old, had := syscall.Getenv(name)
	_ = syscall.Setenv(name, value)
	return func() {
		if had {
			_ = syscall.Setenv(name, old)
		} else {
			_ = syscall.Unsetenv(name)
		}
	}
}

// Restore gives the variables their real values back.
func Restore() {
	restoreTerm()
	restoreWidth()
}
