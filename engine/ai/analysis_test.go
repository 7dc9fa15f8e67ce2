package ai

import (
	"testing"

	"example.com/warroom/engine/battleship"
)

func TestChancesAddUpToTheFleet(t *testing.T) {
	for _, rules := range battleship.Presets() {
		for _, hiding := range []Hiding{"", likeHard, likePeople} {
			left := 0.0
			for _, class := range rules.Fleet {
				left += float64(class.Size)
			}
			p := Study(rules, battleship.Sea{}, hiding)
			for _, chance := range p.Chances {
				left -= chance
			}
			if left < -1e-6 || left > 1e-6 {
				t.Errorf("%s, %q: the chances are %v short of the fleet's squares", rules.Name, hiding, left)
			}
			t.Log(p.draws)
			t.Log(p.Tip(nil))
		}
	}
}
