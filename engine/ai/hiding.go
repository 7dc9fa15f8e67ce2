package ai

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

// assumptions returns the odds that a shooter may reasonably search by, the
// hiding's own first. People's habits are only an average, which one person
// need not share, so a search that assumes no habits is reasonable too.
func (h Hiding) assumptions(side int) []*spotOdds {
	if h == likePeople {
		return []*spotOdds{h.odds(side), new(spotOdds)}
	}
	return []*spotOdds{h.odds(side)}
}

// odds returns the hiding as a weight for each spot on a sea. A fleet is as
// likely as the product of its spots' weights.
func (h Hiding) odds(side int) *spotOdds {
	weight := byZone(1, 1, 1)
	switch h {
	case likePeople:
		weight = peopleWeight
	case likeMaster:
		weight = byShip(smallShip, byZone(8, 1, 1), byZone(2, 1, 1))
	case likeHard:
		weight = byZone(rimBias, 1, 1)
	}
	return &spotOdds{side: side, touch: 1, bySpot: weighPlaces(side, weight)}
}

func (h Hiding) favoursRim() bool { return h == likePeople || h == likeHard || h == likeMaster }
