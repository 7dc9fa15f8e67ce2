package ai

import "example.com/warroom/engine/internal/grid"

// Hiding is what is publicly known of how a fleet was hidden. The zero value,
// like any that HidingOf does not return, takes every layout as equally likely.
type Hiding string

const (
	likePeople Hiding = "people"
	likeHard   Hiding = "hard"
	likeMaster Hiding = "master"
)

// HidingOf returns how a kind of player, as a record names it, hides a fleet.
func HidingOf(kind string) Hiding {
	switch kind {
	case "person", "guest":
		return likePeople
	case string(Hard):
		return likeHard
	case string(Master):
		return likeMaster
	default:
		return ""
	}
}

// theories returns the beliefs that a shooter may reasonably search by, the
// hiding's own first. People's habits are only an average, which one person
// need not share, so a search that assumes no habits is reasonable too.
func (h Hiding) theories(side int) []*theory {
	if h == likePeople {
		return []*theory{h.theory(side), new(theory)}
	}
	return []*theory{h.theory(side)}
}

// theory returns the hiding as a weight for each spot on a sea. A fleet is as
// likely as the product of its spots' weights.
func (h Hiding) theory(side int) *theory {
	sea := grid.SeaOf(side)
	return &theory{side: side, touch: 1, odds: newSpotTable(func(spot *grid.Spot) float64 {
		switch {
		case h == likePeople:
			return peopleWeight(side, spot)
		case h == likeMaster:
			return masterWeight(place{side, spot})
		case h == likeHard && zoneOf(sea, spot) == alongRim:
			return rimBias
		default:
			return 1
		}
	})}
}
