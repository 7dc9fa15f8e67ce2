package menu_test

import (
	"testing"

	"example.com/warroom/internal/library"
	"example.com/warroom/model/apptest"
	"example.com/warroom/model/screen"
)

func TestPracticeStaysOnTheMenuAndAsksWhose(t *testing.T) {
	p := apptest.Play(t, apptest.Against(library.Easy, "classic"))
	p.Sweep()
	p.Press(". n")
	p.Click("Practice") // Ann is the only player, so nothing is asked
	p.Expect("Where would you fire?")

	p = apptest.Play(t, screen.Daily{Name: "Leo"}, p.Library.Use)
	p.Press("a1 enter esc")
	p.Library.Settings.Names[0] = "Leo"
	p = apptest.Play(t, apptest.OpenMenu, p.Library.Use)
	p.Click("Practice")
	p.Expect("Whose?", "Ann", "Leo")
	p.Press("enter")
	p.Expect("Where would you fire?")
	p.Press("esc")
	p.Click("Practice")
	p.Click("Leo")
	p.Press("enter")
	p.Expect("Nothing to practise for Leo")
}
