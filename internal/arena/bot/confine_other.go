//go:build !linux

package bot

import "errors"

// CheckConfinement says why a bot in a folder cannot be confined.
func CheckConfinement(string) error { return errors.New("only Linux can do that") }
