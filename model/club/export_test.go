package club

import "example.com/warroom/model/screen"

// PeopleScreens leads to each screen that shows the club's members.
func (v *Visit) PeopleScreens() []screen.Open {
	return []screen.Open{v.toLadder(""), v.toDailyBoard("", 0), v.toOpponents(""), v.toCard("Dara", 0), v.toChallenge("Bob")}
}
