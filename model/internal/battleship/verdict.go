package battleship

import (
	"context"
	"fmt"

	"github.com/charmbracelet/x/ansi"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/play/coach"
	"example.com/warroom/internal/play/table"
	"example.com/warroom/internal/words"
	"example.com/warroom/views"
)

// judge returns each seat's verdict. It takes a moment, so only commands call it.
func judge(ctx context.Context, seen table.State) (verdicts []views.Verdict, err error) {
	review, err := coach.Review(ctx, seen.Public, seen.Players)
	for _, verdict := range review.Verdicts {
		verdicts = append(verdicts, views.Verdict(verdict))
	}
	return verdicts, err
}

// remarks returns what is worth saying at the end of a game, best first. Each
// is brief if it must be to fit one row of the width.
func (g *game) remarks(width int) []string {
	var remarks []string
	add := func(full, brief string) {
		if ansi.StringWidth(full) > width {
			full = brief
		}
		remarks = append(remarks, full)
	}
	switch hiding, search := g.seen.Noticed.Hiding, g.seen.Noticed.Search; {
	case hiding != "" && search != "":
		add(g.otherName()+" has noticed that "+hiding+", and that "+search+".", "Noticed: "+hiding+"; "+search+".")
	case hiding != "":
		add(g.otherName()+" has noticed that "+hiding+".", "Noticed: "+hiding+".")
	case search != "":
		add(g.otherName()+" has noticed that "+search+", and hid to suit.", "Noticed: "+search+".")
	}
	winner, _ := g.seen.Outcome.Winner()
	classic := g.seen.Rules.Named().Name == battleship.Classic().Name
	if classic && !g.seen.Resigned && !g.seen.Players[winner].Kind.Program() && (g.seat.Shared() || winner == g.seen.Seat) {
		shots, _ := g.seen.Tally(winner)
		add(words.AgainstPeople(shots), words.AgainstUsual(shots))
	}
	return remarks
}

// ratingNews says what a finished game did to the ratings, or why it is unrated.
func (g *game) ratingNews(you, other string) string {
	if s, own := g.stakes, g.seen.Seat; s.Rated {
		return fmt.Sprintf("%s %.0f → %.0f · %s %.0f → %.0f.",
			you, s.Before[own], s.After[own], other, s.Before[own.Other()], s.After[own.Other()])
	}
	if g.stakes.Unrated != "" {
		return "Unrated: " + g.stakes.Unrated + "."
	}
	return ""
}
