package setup

import (
	"cmp"

	"example.com/warroom/engine"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/words"
	"example.com/warroom/model/screen"
)

// NewHostAgain returns the set-up for continuing a hosted game, with its old address
// and code, and why they would not do. host opens the game at the address chosen.
func NewHostAgain(
	env *screen.Env, game library.SavedGame, invite library.Invite, cause error,
	host func(library.Invite) (screen.Screen, error),
) *screen.Form {
	listen, guest := cmp.Or(engine.PlainText(invite.Listen), env.Settings().Listen), game.Players[engine.Two].Name
	code := screen.Row{Label: "Code", Options: []string{cmp.Or(engine.PlainText(invite.Code), "a new one")}, Choose: func(int) {}}
	code.Hint = guest + " connects with the same code as before."
	if invite.Code == "" {
		code.Hint = "The old one was not kept, so send the new command."
	}
	form := screen.NewForm(env, screen.FormSpec{
		Title: "BATTLESHIP", Detail: "host " + guest + " again", Button: "Host",
		Rows: func() []screen.Row { return []screen.Row{listenRow(&listen), code} },
		Submit: func() (screen.Destination, error) {
			chosen := library.Invite{Listen: cmp.Or(listen, library.DefaultListen), Code: invite.Code}
			return screen.Open(func() (screen.Screen, error) { return host(chosen) }), nil
		},
		Help: func() screen.Help {
			return screen.Help{Topic: "hosting again", Paragraphs: words.BattleshipRules(game.Rules)}
		},
	})
	form.Problem = words.Sentence(cause)
	form.FocusButton()
	form.Guard.On(env) // against the Enter that chose Continue
	return form
}

func listenRow(address *string) screen.Row {
	return screen.Row{
		Label: "Listen on", Text: address, Placeholder: library.DefaultListen, Columns: 50,
		Hint: "A port alone, like :2222, is open to your network.",
	}
}
