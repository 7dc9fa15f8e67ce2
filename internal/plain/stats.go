package plain

import (
	"fmt"
	"slices"
	"strings"

	"example.com/warroom/engine/stats"
	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/coach"
	"example.com/warroom/internal/play/history"
	"example.com/warroom/internal/words"
)

// tellDamage returns the games of a list, and tells of the files that could not be read.
func (s *Session) tellDamage(games []library.SavedGame, damaged []error) []library.SavedGame {
	for _, err := range damaged {
		s.say("%s", words.Sentence(err))
	}
	return games
}

// Stats says each person's statistics. The computer's are the same games, from the other side.
func (s *Session) Stats() error {
	games := s.tellDamage(s.Library.List())
	all := history.ShownStatistics(games, daily.DateOf(s.Now()))
	s.say("Finished games: %d of Battleship and %d of War.", all.BattleshipGames, all.WarGames)
	if all.LongestWar != nil {
		s.say("Longest War: %s.", words.LongestWar(all.LongestWar))
	}
	for _, player := range all.Players {
		if player.Computer || s.Library.HasOneOwner() && !strings.EqualFold(player.Name, s.person("")) {
			continue
		}
		s.say("%s: %s against an opponent, %d won.", player.Name, words.Count(player.Games, "game"), player.Wins)
		for _, opponent := range player.Opponents {
			s.say("Against %s: won %d of %d.", words.Opponent(opponent), opponent.Wins, opponent.Games)
		}
		for _, set := range player.RuleSets {
			told := fmt.Sprintf("%s rules: won %d of %d.", words.Capital(set.Name), set.Wins, set.Games)
			if days := player.Daily; set.Name == "daily" {
				told = fmt.Sprintf("Daily seas: %d, streak %d, best streak %d.", days.Played, days.Streak, days.BestStreak)
			}
			if set.BestGame != nil {
				told += " Best game: " + words.Count(set.BestGame.Shots, "shot") + "."
			}
			s.say("%s%s", told, s.aimIn(set, games))
		}
	}
	return s.err
}

// aimIn tells the aim and the commonest mistake of a set's latest games.
func (s *Session) aimIn(set *stats.RuleSet, games []library.SavedGame) (told string) {
	const most = 5 // each may need a review
	var judged []*coach.Shooting
	var aims []string
	for _, game := range slices.Backward(set.Latest) {
		if saved := games[len(games)-1-game.Index]; len(judged) < most && coach.Judgeable(saved.Summary, game.Seat) {
			if notes, _ := coach.SavedNotes(s.Context, s.Library, saved.ID); notes[game.Seat] != nil {
				judged, aims = append(judged, notes[game.Seat]), append(aims, fmt.Sprintf("%.0f%%", 100*notes[game.Seat].Aim))
				told = " Aim, latest first: " + strings.Join(aims, ", ") + "."
			}
		}
	}
	if kinds := coach.Commonest(judged); len(kinds) > 0 {
		perGame := float64(kinds[0].Times) / float64(len(judged))
		told += fmt.Sprintf(" Commonest mistake: %s, %.1f a game.", kinds[0].Kind, perGame)
	}
	return told
}
