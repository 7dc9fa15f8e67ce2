package battleship

import (
	"context"
	"strings"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"example.com/warroom/engine"
	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/play/coach"
	"example.com/warroom/internal/play/history"
	"example.com/warroom/internal/words"
	"example.com/warroom/model/screen"
	"example.com/warroom/views"
	"example.com/warroom/views/layout"
)

var keyReview = screen.Described(screen.KeyReplay, "review")

// gameOver shows the winner and both fleets, and offers a rematch.
type gameOver struct {
	guarded
	celebration screen.Animation
	judging     screen.Request[ai.Analysis]
	advising    screen.Request[string]
	advice      string
	verdicts    []views.Verdict // by seat; none until they are worked out, or if no shot was fired
	suggesting  screen.Request[string]
	nextLevel   string
}

func newGameOver(g *game) *gameOver { return &gameOver{guarded: newGuarded(g)} }

func (s *gameOver) start() tea.Cmd {
	seen := s.seen
	work := func(ctx context.Context) (ai.Analysis, error) { return coach.Review(ctx, seen.Public, seen.Players) }
	return tea.Batch(
		s.celebration.Start(s.env, screen.CelebrationTime), s.judging.Compute(s.env.Context, work), s.suggestLevel(),
	)
}

func (s *gameOver) suggestLevel() tea.Cmd {
	if s.seen.Outcome != engine.WinFor(s.seen.Seat) { // a loss may not have been saved
		return nil
	}
	games, name, level := s.env.Games, s.name(), s.seen.Players[s.seen.Seat.Other()].Kind
	return s.suggesting.Compute(s.env.Context, func(context.Context) (string, error) {
		return history.SuggestLevel(games, name, level), nil
	})
}

// advise works out the line with which the verdict opens. Of two at one keyboard, it is the loser's.
func (s *gameOver) advise(review ai.Analysis) tea.Cmd {
	game, over := s.seat.Record()
	advise, public, seat, name := s.env.Advise, s.seen.Public, s.seen.Seat, ""
	if winner, _ := public.Outcome.Winner(); s.seat.Shared() {
		seat, name = winner.Other(), s.seen.Names[winner.Other()]
	}
	if shots, _ := public.Tally(seat); !over || shots == 0 {
		return nil
	}
	return s.advising.Compute(s.env.Context, func(ctx context.Context) (string, error) {
		advice, err := advise(ctx, game, seat, coach.NotesOn(public, review, game.Battleship.Learned))
		return advice.Headline(name), err
	})
}

func (s *gameOver) Update(msg tea.Msg) (event, tea.Cmd) {
	if review, ok := s.judging.Answer(msg); ok {
		for _, verdict := range review.Verdicts {
			s.verdicts = append(s.verdicts, views.Verdict(verdict))
		}
		return nothing, s.advise(review)
	}
	if line, ok := s.advising.Answer(msg); ok {
		s.advice = line
	}
	if sentence, ok := s.suggesting.Answer(msg); ok {
		s.nextLevel = sentence
	}
	if !s.admit(msg) {
		return nothing, s.celebration.Update(s.env, msg)
	}
	if s.inClub && (screen.Pressed(msg, keyNextGame) || screen.ClickedItem(msg, len(screen.GameOverButtons()))) {
		return choseNext, nil
	}
	switch screen.ChoiceOf(msg) {
	case screen.PlayAgain:
		return choseRematch, nil
	case screen.Leave:
		return choseLeave, nil
	case screen.WatchReplay:
		return choseReplay, nil
	}
	return nothing, nil
}

func (s *gameOver) View(page views.Page) layout.Frame {
	view := views.Aftermath{
		Contest: s.contest(), Game: s.seen.Public, Boards: s.boards(), OtherBoard: s.otherBoard,
		Lost:     !s.seat.Shared() && s.seen.Outcome != engine.WinFor(s.seen.Seat),
		Progress: s.celebration.Progress, Problem: s.problem, Buttons: screen.GameOverButtons(),
		Verdicts: s.verdicts, Tips: s.seen.Tips, Remarks: s.remarks(page.Width),
	}
	view.Coach.Learned[s.seen.Seat.Other()] = s.seen.Noticed.Used
	view.Coach.Advice, view.Buttons[screen.WatchReplay].Label = s.advice, "Review"
	if s.nextLevel != "" {
		view.Remarks = append([]string{s.nextLevel}, view.Remarks...)
	}
	if s.isGuest {
		view.Buttons[screen.Leave].Label = "Leave"
	}
	if s.inClub {
		view.Buttons[screen.Leave] = layout.Button{Label: "Lobby", Key: "esc"}
	}
	if s.inClub && page.Width >= 80 { // a narrower window has the key in its footer
		view.Buttons = append(view.Buttons, layout.Button{Label: "Next game", Key: "n"})
	}
	switch {
	case s.seen.Rematch[s.seen.Seat]:
		view.Note = "Waiting for " + s.otherName() + " to agree to a rematch…"
	case s.seen.Rematch[s.seen.Seat.Other()]:
		view.Note = s.otherName() + " wants a rematch."
	case s.seen.Resigned:
		winner, _ := s.seen.Outcome.Winner()
		view.Note = s.seen.Names[winner.Other()] + " resigned."
		if s.seen.Players[winner.Other()].Kind == record.Bot {
			view.Note = s.otherName() + " forfeited."
		} else if s.seen.Reason != "" {
			view.Note = s.seen.Names[winner.Other()] + " " + s.seen.Reason + "."
		}
	}
	if news := s.stakes.RatingNews(s.seen.Seat, s.name(), s.otherName()); news != "" {
		view.Score, view.Remarks = s.stakes.Score, append([]string{news}, view.Remarks...)
		if page.Width < 80 || page.Height < 24 { // a small window may have no room for a remark
			view.Note, view.Remarks = strings.TrimSpace(s.stakes.RatingNews(s.seen.Seat, "You", "they")+" "+view.Note), view.Remarks[1:]
		}
	}
	return page.Aftermath(view)
}

func (s *gameOver) Keys() screen.KeyMap {
	return s.keyMap(screen.KeyPlayAgain, screen.OnlyIf(s.inClub, keyNextGame), keyReview)
}

// Finished implements screen.Finisher.
func (m *Model) Finished() bool { return m.seen.Outcome.Over() }

// Notice implements screen.Noticer.
func (m *Model) Notice() string { return m.news() }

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
	if full, brief := words.Noticed(g.otherName(), g.seen.Noticed.Hiding, g.seen.Noticed.Search); full != "" {
		add(full, brief)
	}
	winner, _ := g.seen.Outcome.Winner()
	classic := g.seen.Rules.Named().Name == battleship.Classic().Name
	if classic && !g.seen.Resigned && !g.seen.Players[winner].Kind.Program() && (g.seat.Shared() || winner == g.seen.Seat) {
		shots, _ := g.seen.Tally(winner)
		add(words.AgainstPeople(shots), words.AgainstUsual(shots))
	}
	return remarks
}
