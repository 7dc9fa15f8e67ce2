package club

import (
	"math"
	"time"
)

// rating is a player's strength by Glicko-2. The names below follow Mark
// Glickman's description of the method.
type rating struct{ rating, deviation, volatility float64 }

// scored is one game against an opponent: a score of 1 for a win, or 0 for a loss.
type scored struct {
	opponent rating
	score    float64
}

var firstRating = rating{1500, 350, 0.06}

const (
	glickoScale = 173.7178
	glickoTau   = 0.5 // how freely the volatility may change
)

// after returns the rating at the end of a period that held some games.
func (r rating) after(games ...scored) rating {
	mu, phi := (r.rating-1500)/glickoScale, r.deviation/glickoScale
	var information, surprise float64
	for _, game := range games {
		otherPhi := game.opponent.deviation / glickoScale
		g := 1 / math.Sqrt(1+3*otherPhi*otherPhi/(math.Pi*math.Pi))
		expected := 1 / (1 + math.Exp(-g*(r.rating-game.opponent.rating)/glickoScale))
		information += g * g * expected * (1 - expected)
		surprise += g * (game.score - expected)
	}
	sigma := newVolatility(r.volatility, phi*phi+1/information, surprise/information)
	phi = 1 / math.Sqrt(1/(phi*phi+sigma*sigma)+information)
	return rating{1500 + glickoScale*(mu+phi*phi*surprise), glickoScale * phi, sigma}
}

// newVolatility finds the root of Glickman's f by bisection. f falls as x rises.
func newVolatility(sigma, variance, delta float64) float64 {
	a := math.Log(sigma * sigma)
	low, high := a-10, a+10
	for high-low > 1e-9 {
		x := (low + high) / 2
		total := variance + math.Exp(x)
		if math.Exp(x)*(delta*delta-total)/(2*total*total) > (x-a)/(glickoTau*glickoTau) {
			low = x
		} else {
			high = x
		}
	}
	return math.Exp(low / 2)
}

// aged returns the rating after some time with no game. Each whole week is a period.
func (r rating) aged(idle time.Duration) rating {
	weeks, step := float64(max(idle/(7*day), 0)), glickoScale*r.volatility
	r.deviation = min(math.Sqrt(r.deviation*r.deviation+weeks*step*step), firstRating.deviation)
	return r
}
