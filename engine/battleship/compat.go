package battleship

// This file holds what warroom no longer uses, and keeps for programs written against a release.

// Nudged is Rules.Nudge on a full sea.
func (s Ship) Nudged() Ship { return Rules{}.Nudge(s) }

// CheckTarget says why square cannot be fired at, or returns nil if it can.
// It takes the sea to be a full one; Rules.CheckTarget knows its size.
func (s Sea) CheckTarget(square Square) error { return Rules{}.CheckTarget(s, square) }
