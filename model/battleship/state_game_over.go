package battleship

import (
	"context"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/engine/ai"
	"example.com/warroom/internal/play/coach"
	"example.com/warroom/internal/words"
	"example.com/warroom/model/screen"
	"example.com/warroom/views"
	"example.com/warroom/views/draw"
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
	aim         [2]float64 // only the player's own
	suggesting  screen.Request[string]
	nextLevel   string
}

func (s *gameOver) Init() tea.Cmd {
	celebrate := s.celebration.Start(s.Env, screen.CelebrationTime)
	if s.Seat.Shared() { // nobody is corrected in front of the other: that waits in the review
		return celebrate
	}
	report, seen, games := coach.ReportFor(s.Seat), s.seen, s.Env.Games
	review := func(ctx context.Context) (ai.Analysis, error) { return coach.Review(ctx, seen.Public, seen.Players) }
	suggest := func() string { return report.NextLevel(games) }
	return tea.Batch(celebrate, s.judging.Compute(s.Env.Context, review), s.suggesting.Ask(suggest))
}

// advise works out the line with which the verdict opens.
func (s *gameOver) advise(review ai.Analysis) tea.Cmd {
	report, adviser := coach.ReportFor(s.Seat), s.Env.Advise // by now the record says whether the computer had learned
	return s.advising.Compute(s.Env.Context, func(ctx context.Context) (string, error) {
		return report.Advice(ctx, adviser, review)
	})
}

func (s *gameOver) Update(msg tea.Msg) (event, tea.Cmd) {
	if review, ok := s.judging.Answer(msg); ok {
		s.aim[s.seen.Seat] = review.Verdicts[s.seen.Seat].Aim
		return nothing, s.advise(review)
	}
	if line, ok := s.advising.Answer(msg); ok {
		s.advice = line
	}
	if sentence, ok := s.suggesting.Answer(msg); ok {
		s.nextLevel = sentence
	}
	if !s.admit(msg) {
		return nothing, s.celebration.Update(s.Env, msg)
	}
	if s.byCorrespondence() && (screen.Pressed(msg, screen.KeyNextGame) || screen.ClickedItem(msg, len(screen.GameOverButtons()))) {
		return nothing, s.GoTo(s.Correspondence.Next)
	}
	switch screen.ChoiceOf(msg) {
	case screen.PlayAgain:
		return nothing, s.rematch()
	case screen.Leave:
		return nothing, s.GoTo(screen.ToMenu{})
	case screen.WatchReplay:
		return nothing, s.openReplay()
	}
	return nothing, nil
}

func (s *gameOver) rematch() tea.Cmd {
	if s.inTournament() {
		return s.GoTo(s.Correspondence.Next)
	}
	if s.byCorrespondence() {
		return s.GoTo(s.Correspondence.Rematch(s.otherName(), s.seen.Rules))
	}
	seat := s.Seat
	return s.makeMove(func() error {
		_ = seat.AskRematch() // it is refused only if the rematch has begun
		return nil
	}, nil)
}

func (g *game) openReplay() tea.Cmd {
	finished, over := g.Seat.Record()
	if !over { // a rematch has just begun
		return nil
	}
	return g.GoTo(screen.Replay{Game: finished})
}

// remarks returns what is worth saying, best first. Each is brief if it must be to fit one row.
func (s *gameOver) remarks(width int) (remarks []string) {
	for _, wordings := range coach.ReportFor(s.Seat).Remarks() {
		if draw.Width(wordings[0]) > width {
			wordings[0] = wordings[1]
		}
		remarks = append(remarks, wordings[0])
	}
	return remarks
}

func (s *gameOver) View(page views.Page) layout.Frame {
	view := views.GameOver{
		GameHeader: s.contest(), Game: s.seen.Public, Boards: s.boards(), OtherBoard: s.otherBoard,
		Lost:     !s.Seat.Shared() && s.seen.Outcome != engine.WinFor(s.seen.Seat),
		Progress: s.celebration.Progress, Problem: s.problem, Buttons: screen.GameOverButtons(),
		Named: s.Seat.Shared(), Aim: s.aim, Tips: s.seen.Tips, Remarks: s.remarks(page.Width),
	}
	view.Advice, view.Buttons[screen.WatchReplay].Label = s.advice, "Review"
	if s.nextLevel != "" {
		view.Remarks = append([]string{s.nextLevel}, view.Remarks...)
	}
	if s.Guest {
		view.Buttons[screen.Leave].Label = "Leave"
	}
	if s.byCorrespondence() {
		view.Buttons[screen.Leave] = layout.Button{Label: "Lobby", Key: "esc"}
	}
	if s.inTournament() {
		view.Buttons[screen.PlayAgain].Label = "Next game"
	} else if s.byCorrespondence() && page.Width >= 80 { // a narrower window has the key in its footer
		view.Buttons = append(view.Buttons, layout.Button{Label: "Next game", Key: "n"})
	}
	switch {
	case s.seen.Rematch[s.seen.Seat]:
		view.Note = "Waiting for " + s.otherName() + " to agree to a rematch…"
	case s.seen.Rematch[s.seen.Seat.Other()]:
		view.Note = s.otherName() + " wants a rematch."
	default:
		view.Note = words.EndingOf(s.seen.Public, s.seen.Players, s.seen.Reason).Cause()
	}
	if news := s.stakes.Ratings; news != "" {
		view.Score, view.Remarks = s.stakes.Score, append([]string{news}, view.Remarks...)
		if page.Width < 80 || page.Height < 24 { // a small window may have no room for a remark
			view.Note, view.Remarks = strings.TrimSpace(s.stakes.BriefRatings+" "+view.Note), view.Remarks[1:]
		}
	}
	return page.GameOver(view)
}

func (s *gameOver) Keys() screen.KeyMap {
	if s.inTournament() {
		return s.keyMap(screen.Described(screen.KeyPlayAgain, "next game"), keyReview)
	}
	return s.keyMap(screen.KeyPlayAgain, screen.OnlyIf(s.byCorrespondence(), screen.KeyNextGame), keyReview)
}
