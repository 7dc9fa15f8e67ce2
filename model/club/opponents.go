package club

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"example.com/warroom/engine"
	"example.com/warroom/internal/club/membership"
	"example.com/warroom/internal/words"
	"example.com/warroom/model/screen"
	"example.com/warroom/views"
)

const anybody = "anybody"

var (
	keyErase = screen.Bind("backspace", "erase", "backspace", "ctrl+h")
	keyClear = screen.Bind("ctrl+u", "clear", "ctrl+u")
)

// Opponents is the choice of whom to challenge, in a list that narrows as a name is typed.
type Opponents struct {
	list
	visit *Visit
	all   []opponent
	typed string
}

type opponent struct {
	membership.Opponent
	plainName string
}

// toOpponents opens the choice, with the cursor on a name if there is one.
func (v *Visit) toOpponents(selected string) screen.Open {
	return func() (screen.Screen, error) {
		found, err := v.member.Opponents()
		const help = "Type any part of a name, with or without its accents, or use the arrows. " +
			"A challenge to anybody goes to the first member who accepts."
		o := &Opponents{list: newList(v.env, views.List{}, help), visit: v}
		for _, other := range found {
			o.all = append(o.all, opponent{other, plainLetters(other.Name)})
		}
		o.narrow("")
		o.cursor.Select(1 + slices.IndexFunc(o.all, func(other opponent) bool { return other.Name == selected }))
		return o, err
	}
}

// strokes replaces the letters whose marks Unicode does not take apart.
var strokes = strings.NewReplacer("ø", "o", "ł", "l", "đ", "d", "ð", "d", "ħ", "h", "ı", "i", "æ", "ae", "œ", "oe")

// plainLetters returns a name without its case, accents and spaces.
func plainLetters(name string) string {
	isDropped := func(r rune) bool { return unicode.In(r, unicode.Mn, unicode.Cf, unicode.Space) }
	return strokes.Replace(strings.Join(strings.FieldsFunc(cases.Fold().String(norm.NFKD.String(name)), isDropped), ""))
}

// narrow lists the names that hold the typed text: a whole name first, and then those that begin with it.
func (o *Opponents) narrow(typed string) {
	wanted := plainLetters(typed)
	distance := func(other opponent) int {
		if other.plainName == wanted {
			return -1
		}
		return min(strings.Index(other.plainName, wanted), 1)
	}
	found := slices.DeleteFunc(slices.Clone(o.all), func(other opponent) bool {
		return !strings.Contains(other.plainName, wanted)
	})
	slices.SortStableFunc(found, func(a, b opponent) int { return cmp.Compare(distance(a), distance(b)) })
	view := views.List{
		Title: "CHALLENGE", Detail: "whom?", Search: &o.typed, Columns: []string{"Opponent", "", "Rating"},
		Empty: "No member has a name like that.",
	}
	var links []link
	if wanted == "" || len(found) == 0 && strings.HasPrefix(anybody, wanted) {
		view.Rows = []views.ListRow{{Cells: []string{anybody, "", ""}}}
		links = []link{{"challenge", o.visit.toChallenge(""), o.visit.toOpponents("")}}
	}
	for _, other := range found {
		_, rating := words.Standing(0, other.Rating, other.Provisional)
		cells := []string{other.Name, "", rating}
		if other.Here {
			cells[1] = "● here"
		}
		view.Rows = append(view.Rows, views.ListRow{Cells: cells})
		links = append(links, link{"card", o.visit.toCard(other.Name, onButton), o.visit.toOpponents(other.Name)})
	}
	o.view, o.links, o.typed, o.problem = view, links, typed, ""
	o.cursor = screen.List{Length: len(links), Rows: o.cursor.Rows}
}

// Captures implements screen.Screen. Every letter is part of a name, but ? is still the help.
func (*Opponents) Captures(press tea.KeyMsg) bool {
	return (press.Type == tea.KeyRunes || press.Type == tea.KeySpace) && press.String() != "?"
}

// Update implements tea.Model.
func (o *Opponents) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch press, _ := msg.(tea.KeyMsg); {
	case o.Captures(press):
		typed := []rune(o.typed + engine.PlainText(string(press.Runes)))
		o.narrow(string(typed[:min(len(typed), engine.NameWidth)]))
	case screen.Pressed(msg, keyErase):
		typed := []rune(o.typed)
		o.narrow(string(typed[:max(len(typed)-1, 0)]))
	case screen.Pressed(msg, keyClear):
		o.narrow("")
	default:
		return o, o.handle(msg)
	}
	return o, nil
}

// View implements tea.Model.
func (o *Opponents) View() string { return screen.Frame(o).String() }

// Keys implements screen.Screen.
func (o *Opponents) Keys() screen.KeyMap { return o.keyMap(screen.OnlyIf(o.typed != "", keyClear)) }
