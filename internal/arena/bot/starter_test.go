package bot

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
)

func TestTheGoStarterPlaysEveryRuleSet(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/bots.md")
	must(t, err)
	steps := regexp.MustCompile("`go (build [^`]+)`[^`]+`\"bot:([^\"]+)").FindStringSubmatch(string(manual))
	if steps == nil {
		t.Fatal("the manual does not build the bot first, and compiling would use up its time")
	}
	source, err := os.ReadFile("../../../docs/bots/starter.go")
	must(t, err)
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("mybot.go", source, 0o600))
	output, err := exec.Command("go", strings.Fields(steps[1])...).CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	playEveryRuleSet(t, steps[2])
}

func TestThePythonStarterPlaysEveryRuleSet(t *testing.T) {
	err := exec.Command("python3", "--version").Run()
	if err != nil {
		t.Skip("Python is not installed")
	}
	playEveryRuleSet(t, "python3 ../../../docs/bots/starter.py")
}

func playEveryRuleSet(t *testing.T, command string) {
	classes, err := battleship.ParseFleet("3, 2, 1, 1")
	must(t, err)
	house := battleship.Rules{Name: "custom", Size: 6, Fleet: classes, Salvo: true}
	bots, rng := []*Bot{open(t, command), open(t, command)}, newRand()
	for _, rules := range append(battleship.Presets(), house) {
		game := battleship.New(rules, engine.One)
		for seat, b := range bots {
			fleet, err := b.Fleet(rules, rng)
			must(t, err)
			must(t, game.Arrange(engine.Seat(seat), fleet))
			must(t, game.Confirm(engine.Seat(seat)))
		}
		for game.Public().Firing() {
			seat := game.Public().Turn
			squares, err := bots[seat].Shots(game.View(seat))
			must(t, err)
			_, err = game.Fire(seat, squares...)
			must(t, err)
			// From here on, the first bot plays a continued game.
			if len(game.Public().Volleys) == 6 {
				bots[0].game = nil
			}
		}
		for seat, b := range bots {
			b.GameOver(game.View(engine.Seat(seat)))
		}
	}
}
