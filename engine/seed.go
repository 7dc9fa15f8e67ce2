package engine

import "math/rand/v2"

// Seed is the root of a tree of independent random streams. Giving each
// purpose its own branch keeps one player's draws from shifting another's.
type Seed uint64

// Branch returns the seed of the nth branch.
func (s Seed) Branch(n int) Seed {
	return scramble(scramble(s) + Seed(n))
}

// Rand returns a new generator at the start of this seed's stream.
func (s Seed) Rand() *rand.Rand {
	return rand.New(rand.NewPCG(uint64(scramble(s)), uint64(scramble(^s))))
}

// scramble is one step of SplitMix64: neighbouring seeds end up unrelated.
func scramble(s Seed) Seed {
	s += 0x9e3779b97f4a7c15
	s = (s ^ s>>30) * 0xbf58476d1ce4e5b9
	s = (s ^ s>>27) * 0x94d049bb133111eb
	return s ^ s>>31
}
