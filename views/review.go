package views

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/views/internal/draw"
)

// Review is one step in the replay of a game of Battleship.
type Review struct {
	Rules       battleship.Rules
	Names       [2]string
	Outcome     engine.Outcome
	Boards      [2]Board
	Step, Steps int // step 0 comes before the first shot
	Playing     bool

	Shooter engine.Seat
	Shot    battleship.Shot
	// Odds and Verdicts, which is by seat, are nil while being worked out.
	Odds     *Odds
	Verdicts []Verdict
}

// Odds sets a shot's chance of hitting beside the best square's.
type Odds struct {
	Chance, BestChance float64
	Best               battleship.Square
}

// Verdict separates a player's aim, from 0 to 1, from their luck, in hits.
type Verdict struct{ Aim, Luck float64 }

// Review draws both seas, the shot on show and what it was worth.
func (p Page) Review(r Review) Frame {
	t := p.theme()
	boards, _ := p.boards(r.Boards)
	width := boards.Size.X
	r.Shooter = clampSeat(r.Shooter)
	done := clamp(r.Step*width/max(r.Steps, 1), 0, width)
	timeline := t.accent.Render(strings.Repeat("━", done)) + t.faint.Render(strings.Repeat("╌", width-done))

	lines := []string{"The fleets are placed. " + r.Names[r.Shooter] + " shoots first.", ""}
	if r.Step > 0 {
		lines = []string{t.seat[r.Shooter].Render(volleyWords(r.Names[r.Shooter], []battleship.Shot{r.Shot})), t.odds(r.Odds)}
	}
	legend := ""
	if r.Boards[0].Heat != nil || r.Boards[1].Heat != nil {
		legend = t.faint.Render("The chance of a ship before this shot, in percent; ✓ is 100.")
	}
	lines = append(lines, legend)
	if r.Step == r.Steps {
		lines = append(lines, t.verdicts(r)...)
	}
	status := fmt.Sprintf("shot %d of %d", r.Step, r.Steps)
	if r.Playing {
		status = "playing · " + status
	}
	body := draw.Stack(lipgloss.Left, boards, draw.Text(timeline), draw.Text(lines...).AtLeast(0, 6))
	return p.compose("REPLAY", "Battleship · "+r.Rules.Name, status, body)
}

func (t *Theme) odds(odds *Odds) string {
	if odds == nil {
		return t.faint.Render("Working out the odds…")
	}
	chance, best := percent(odds.Chance, 1), percent(odds.BestChance, 1)
	if chance == best {
		return "Chance of a hit: " + t.strong.Render(chance) + ", as good as the best square."
	}
	return fmt.Sprintf("Chance of a hit: %s. The best square, %v, had %s.", t.strong.Render(chance), odds.Best, t.strong.Render(best))
}

func (t *Theme) verdicts(r Review) []string {
	winner, _ := r.Outcome.Winner()
	lines := []string{t.strong.Render(r.Names[winner] + " wins.")}
	width := max(lipgloss.Width(r.Names[0]), lipgloss.Width(r.Names[1]))
	for seat, verdict := range r.Verdicts[:min(len(r.Verdicts), len(r.Names))] {
		lines = append(lines, fmt.Sprintf("%s  aim %s of the best chances · luck %s hits",
			t.seat[seat].Render(draw.Padded(r.Names[seat], width)),
			t.strong.Render(percent(verdict.Aim, 1)), t.strong.Render(fmt.Sprintf("%+.1f", verdict.Luck))))
	}
	if r.Verdicts == nil {
		lines = append(lines, t.faint.Render("Weighing aim against luck…"))
	}
	return lines
}

// heatMap writes each open square's chance in it, on a background that is
// brighter for a higher chance.
func (s seaPicture) heatMap(b Board) {
	shades := [...]struct{ bg, fg draw.Colour }{{deep, mist}, {heat1, foam}, {heat2, coal}, {heat3, coal}, {heat4, coal}}
	// One near-certain square must not leave all the others in the coldest shade.
	hottest := min(max(slices.Max(b.Heat[:]), 0.01), 0.4)
	for square := range battleship.Square(battleship.Squares) {
		chance := b.Heat[square]
		if b.Sea.Marks[square] != battleship.Unknown || chance == 0 {
			continue
		}
		shade := shades[int(math.Pow(clamp(chance/hottest, 0, 1), 1.5)*(float64(len(shades))-0.01))]
		s.flood(square, shade.bg)
		label := fmt.Sprintf("%2.0f ", 100*chance)
		if label == "100 " { // three digits would run into the next square
			label = " ✓ "
		}
		s.put(square, draw.Sprite{label}, shade.fg)
	}
	for _, shot := range b.Last {
		if s.art.size.Y > 1 {
			s.bracket(shot.Square, s.art.cursor, ember, none)
		} else {
			s.Set(s.corner(shot.Square).Plus(2, 0), '◂', foam, ember)
		}
	}
}
