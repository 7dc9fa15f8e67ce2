package store

import "testing"

func TestAGameThatHasChangedIsListedAsItIsNow(t *testing.T) {
	s := open(t, t.TempDir())
	for _, rounds := range []int{5, 9} {
		s.Save("game", warGame(1, rounds))
		if games, damaged := s.List(); len(games) != 1 || games[0].Rounds != rounds {
			t.Errorf("after %d rounds: %+v, %v", rounds, games, damaged)
		}
	}
}
