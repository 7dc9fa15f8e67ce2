// Package noquery stops Bubble Tea from querying the terminal while the program
// is still initialising.
//
// Bubble Tea's init asks the terminal for its background colour, and where
// nothing answers it waits five seconds and swallows the keys typed meanwhile.
// It asks nothing of a dumb terminal, so this package claims to be one first.
//
// Go initialises whichever package is ready and first by import path. To stay
// ahead of Bubble Tea, this one must import nothing but syscall, and the module
// path must sort before "time".
package noquery

import "syscall"

var realTerm, hadTerm = syscall.Getenv("TERM")

func init() { _ = syscall.Setenv("TERM", "dumb") }

// Restore gives TERM its real value back.
func Restore() {
	if hadTerm {
		_ = syscall.Setenv("TERM", realTerm)
	} else {
		_ = syscall.Unsetenv("TERM")
	}
}
