package sim

import "math"

// Tally counts how many games came to each length. Its size depends on the
// longest game and not on the number of games, and it holds only integers, so
// the order in which games are added cannot change any figure.
type Tally []int64

// Add counts more games of one length.
func (t *Tally) Add(length int, games int64) {
	if missing := length + 1 - len(*t); missing > 0 {
		*t = append(*t, make(Tally, missing)...)
	}
	(*t)[length] += games
}

func (t *Tally) merge(other Tally) {
	for length, games := range other {
		t.Add(length, games)
	}
}

// Games returns how many games were counted.
func (t Tally) Games() int64 {
	var games int64
	for _, n := range t {
		games += n
	}
	return games
}

// Figures sums up a Tally.
type Figures struct {
	Mean   float64 `json:"mean"`
	StdErr float64 `json:"stderr"`
	StdDev float64 `json:"stddev"`
	Min    int     `json:"min"`
	Median int     `json:"median"`
	P99    int     `json:"p99"`
	Max    int     `json:"max"`
}

// Figures returns the tally's statistics, or zeros if it is empty.
func (t Tally) Figures() Figures {
	games := float64(t.Games())
	if games == 0 {
		return Figures{}
	}
	var sum, squares float64
	for length, n := range t {
		sum += float64(length) * float64(n)
	}
	mean := sum / games
	for length, n := range t {
		squares += (float64(length) - mean) * (float64(length) - mean) * float64(n)
	}
	deviation := math.Sqrt(squares / max(games-1, 1))
	return Figures{
		Mean: mean, StdErr: deviation / math.Sqrt(games), StdDev: deviation,
		Min: t.rank(1), Median: t.rank(games / 2), P99: t.rank(games * 0.99), Max: len(t) - 1,
	}
}

// rank returns the length of the nth shortest game, rounding n up.
func (t Tally) rank(n float64) int {
	for length, games := range t {
		n -= float64(games)
		if n <= 0 {
			return length
		}
	}
	return len(t) - 1
}
