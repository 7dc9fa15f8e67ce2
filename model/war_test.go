package model

import (
	"regexp"
	"strconv"
	"testing"
	"time"

	"example.com/warroom/engine/record"
	"example.com/warroom/engine/war"
	"example.com/warroom/model/internal/screen"
)

func warOf(rules war.Rules) screen.Destination {
	return screen.NewWar{Setup: WarSetup{Names: annAndBob, Rules: rules}}
}

var standardWar = warOf(war.Standard())

func still(c *Config) { c.Still = true }

func (p *player) savedWar() *record.War {
	saved, _ := p.library.Read(p.library.order[0])
	return saved.War
}

var roundNumber = regexp.MustCompile(`round (\d+)`)

func (p *player) rounds() int {
	n, _ := strconv.Atoi(roundNumber.FindStringSubmatch(p.screen())[1])
	return n
}

var cardCounts = regexp.MustCompile(`Ann · (\d+) cards? +(\d+) on the table +Bob · (\d+) card`)

func TestEveryFrameOfWarAccountsFor52Cards(t *testing.T) {
	p := play(t, standardWar)
	p.expect("Shuffling deck")
	p.wait(1500 * time.Millisecond)
	p.expect("Dealing deck into two piles")
	p.press("+")
	for !p.shows("Play again") {
		sum := 0
		for _, count := range cardCounts.FindStringSubmatch(p.screen())[1:] {
			n, _ := strconv.Atoi(count)
			sum += n
		}
		if sum != war.DeckSize {
			t.Fatalf("%d cards shown:\n%s", sum, p.screen())
		}
		p.wait(70 * time.Millisecond)
	}
	p.expect(" wins", "Play again")
	p.expectRest()
}

func TestPaceNeverChangesTheResult(t *testing.T) {
	var want string
	for i, keys := range []string{"e", "+ +", "w . w space . right right - space . + + + w", "right right right . e"} {
		p := play(t, standardWar, func(c *Config) { c.Still = i == 3 })
		p.press(keys)
		p.wait(time.Hour)
		if p.expect(" wins"); i > 0 && p.screen() != want {
			t.Errorf("%s ends with:\n%s\nand not:\n%s", keys, p.screen(), want)
		}
		want = p.screen()
	}
}

func TestSpeeds(t *testing.T) {
	const opening, rounds = 2 * time.Second, 100
	for keys, want := range map[string][2]float64{"- - -": {0.2, 0.4}, "": {0.7, 1}, "+ + +": {20, 30}} {
		p := play(t, standardWar)
		p.press(keys)
		p.wait(opening)
		began := p.clock.time
		for p.rounds() <= rounds && !p.shows("Play again") {
			p.wait(time.Duration(float64(time.Second) / want[1])) // at most a round
		}
		if got := rounds / p.clock.time.Sub(began).Seconds(); got < want[0] || got > want[1] {
			t.Errorf("%q: %.2f rounds a second, want %v", keys, got, want)
		}
	}
}

func TestPausingAndLeavingKeepTheSpeed(t *testing.T) {
	steady, fiddled := play(t, standardWar), play(t, standardWar)
	for range 10 {
		fiddled.press("space space")
	}
	steady.wait(30 * time.Second)
	fiddled.wait(30 * time.Second)
	if gain := fiddled.rounds() - steady.rounds(); gain < 0 || gain > 1 || len(fiddled.alarms) != 1 {
		t.Errorf("%d rounds ahead, with %d ticks on their way", gain, len(fiddled.alarms))
	}

	fiddled.press("+ esc")
	fiddled.click("The higher card")
	fiddled.click("[ Start ]")
	fiddled.wait(time.Second)
	if fiddled.expect("speed ■■■■□"); len(fiddled.alarms) != 1 {
		t.Errorf("%d ticks on their way", len(fiddled.alarms))
	}
}

func TestAStepShowsOneCardAndStaysPaused(t *testing.T) {
	p := play(t, standardWar)
	p.press("right .")
	p.expect("1 on the table", "paused")
	p.press("enter .")
	p.expect("2 on the table", " beats ")
	p.expectRest()
	p.press("w .")
	p.expect("W A R", "2 on the table", "paused")
	p.press("right right right .")
	p.expect("W A R", "5 on the table")
}

func TestWarWaitsWhileOutOfSight(t *testing.T) {
	p := play(t, standardWar)
	p.wait(5 * time.Second)
	before := p.rounds()
	p.press("?")
	p.expectRest()
	p.resize(40, 10)
	p.expect("too small", "40×18")
	p.wait(time.Minute)
	p.resize(80, 24)
	p.press("esc")
	if p.rounds() > before+1 {
		t.Errorf("went from round %d to %d", before, p.rounds())
	}
	if p.wait(5 * time.Second); p.rounds() < before+2 {
		t.Error("did not go on")
	}
}

func TestAHeldStepKeyDoesNotSkipTheEndOfWar(t *testing.T) {
	p := play(t, standardWar, still)
	for !p.shows("Play again") {
		p.press("enter")
	}
	p.hold("enter", 30*time.Millisecond)
	p.expect(" wins")
	p.press(". enter")
	p.expect("Shuffling deck")
}

func TestAClickDoesNotSkipTheEndOfWarAndARematchKeepsTheScore(t *testing.T) {
	p := play(t, standardWar)
	p.press("e")
	p.click("[ Play again ]")
	p.expect(" wins", "Too quick")
	p.press(".")
	p.click("[ Play again ]")
	if p.press("e"); !p.shows("1 – 1") && !p.shows("2 – 0") && !p.shows("0 – 2") {
		t.Errorf("the score is not of two games:\n%s", p.screen())
	}
}
