package war_test

import (
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"example.com/warroom/engine"
	"example.com/warroom/engine/war"
	"example.com/warroom/model/apptest"
	"example.com/warroom/model/screen"
)

var cardCounts = regexp.MustCompile(`Ann · (\d+) cards? +(\d+) on the table +Bob · (\d+) card`)

func TestEveryFrameOfWarAccountsFor52Cards(t *testing.T) {
	p := apptest.Play(t, apptest.StandardWar)
	p.Expect("Shuffling deck")
	p.Wait(1500 * time.Millisecond)
	p.Expect("Dealing deck into two piles")
	p.Press("+")
	for !p.Shows("Play again") {
		sum := 0
		for _, count := range cardCounts.FindStringSubmatch(p.Screen())[1:] {
			n, _ := strconv.Atoi(count)
			sum += n
		}
		if sum != war.DeckSize {
			t.Fatalf("%d cards shown:\n%s", sum, p.Screen())
		}
		p.Wait(70 * time.Millisecond)
	}
	p.Expect(" wins", "Play again")
	p.ExpectRest()
}

func TestPaceNeverChangesTheResult(t *testing.T) {
	var want string
	for i, keys := range []string{"e", "+ +", "w . w space . right right - space . + + + w", "right right right . e"} {
		p := apptest.Play(t, apptest.StandardWar, func(c *screen.Config) { c.Override.NoAnimation = i == 3 })
		p.Press(keys)
		p.Wait(time.Hour)
		if p.Expect(" wins"); i > 0 && p.Screen() != want {
			t.Errorf("%s ends with:\n%s\nand not:\n%s", keys, p.Screen(), want)
		}
		want = p.Screen()
	}
}

func TestSpeeds(t *testing.T) {
	const opening, rounds = 2 * time.Second, 100
	for keys, want := range map[string][2]float64{"- - -": {0.15, 0.3}, "": {0.5, 0.7}, "+ + +": {15, 22}} {
		p := apptest.Play(t, apptest.StandardWar)
		p.Press(keys)
		p.Wait(opening)
		began := p.Clock.Now()
		for p.Rounds() <= rounds && !p.Shows("Play again") {
			p.Wait(time.Duration(float64(time.Second) / want[1])) // at most a round
		}
		if got := rounds / p.Clock.Now().Sub(began).Seconds(); got < want[0] || got > want[1] {
			t.Errorf("%q: %.2f rounds a second, want %v", keys, got, want)
		}
	}
}

func TestPausingAndLeavingKeepTheSpeed(t *testing.T) {
	steady, fiddled := apptest.Play(t, apptest.StandardWar), apptest.Play(t, apptest.StandardWar)
	for range 10 {
		fiddled.Press("space space")
	}
	steady.Wait(30 * time.Second)
	fiddled.Wait(30 * time.Second)
	if gain := fiddled.Rounds() - steady.Rounds(); gain < 0 || gain > 1 || fiddled.TicksDue() != 1 {
		t.Errorf("%d rounds ahead, with %d ticks on their way", gain, fiddled.TicksDue())
	}

	fiddled.Press("+ esc")
	fiddled.Click("The higher card")
	fiddled.Click("[ Start ]")
	fiddled.Wait(time.Second)
	if fiddled.Expect("speed ■■■■□"); fiddled.TicksDue() != 1 {
		t.Errorf("%d ticks on their way", fiddled.TicksDue())
	}
}

func TestAStepShowsOneCardAndStaysPaused(t *testing.T) {
	p := apptest.Play(t, apptest.StandardWar)
	p.Press("right .")
	p.Expect("1 on the table", "paused")
	p.Press("enter .")
	p.Expect("2 on the table", " beats ")
	p.ExpectRest()
	p.Press("w .")
	p.Expect("W A R", "2 on the table", "paused")
	p.Press("right right right .")
	p.Expect("W A R", "5 on the table")
}

func TestWarWaitsWhileOutOfSight(t *testing.T) {
	p := apptest.Play(t, apptest.StandardWar)
	p.Wait(5 * time.Second)
	before := p.Rounds()
	p.Press("?")
	p.ExpectRest()
	p.Resize(40, 10)
	p.Expect("too small", "40×18")
	p.Wait(time.Minute)
	p.Resize(80, 24)
	p.Press("esc")
	if p.Rounds() > before+1 {
		t.Errorf("went from round %d to %d", before, p.Rounds())
	}
	if p.Wait(12 * time.Second); p.Rounds() < before+2 {
		t.Error("did not go on")
	}
}

func TestAHeldStepKeyDoesNotSkipTheEndOfWar(t *testing.T) {
	p := apptest.Play(t, apptest.StandardWar, apptest.Still)
	for !p.Shows("Play again") {
		p.Press("enter")
	}
	p.Hold("enter", 30*time.Millisecond)
	p.Expect(" wins")
	p.Press(". enter")
	p.Expect("Shuffling deck")
}

func TestAClickDoesNotSkipTheEndOfWarAndARematchKeepsTheScore(t *testing.T) {
	p := apptest.Play(t, apptest.StandardWar)
	p.Press("e")
	p.Click("[ Play again ]")
	p.Expect(" wins", "Too quick")
	p.Press(".")
	p.Click("[ Play again ]")
	if p.Press("e"); !p.Shows("1 – 1") && !p.Shows("2 – 0") && !p.Shows("0 – 2") {
		t.Errorf("the score is not of two games:\n%s", p.Screen())
	}
}

func TestLosingWarToTheComputerIsNoVictory(t *testing.T) {
	// The same seed gives the same game, which the right-hand pile wins.
	banners := map[int]string{}
	for _, players := range []int{1, 2} {
		p := apptest.Play(t, apptest.WarByHand(players), func(c *screen.Config) { c.Seed = 3 })
		p.Press("e y")
		p.Wait(time.Minute)
		p.Expect("Ann is out of cards")
		banners[players] = regexp.MustCompile(`[█▀▄][█▀▄ ]+[█▀▄]`).FindString(p.Screen())
	}
	if banners[1] == banners[2] {
		t.Errorf("the loser is shown the winner's banner %q", banners[1])
	}
}

func TestPlayWaitsInAWindowThatIsTooSmall(t *testing.T) {
	p := apptest.Play(t, apptest.StandardWar)
	p.Wait(5 * time.Second)
	before := p.Rounds()
	p.Resize(30, 10)
	p.Wait(time.Minute)
	p.Press("e")
	if p.Resize(80, 24); p.Rounds() > before+1 {
		t.Errorf("went from round %d to %d", before, p.Rounds())
	}
}

// doubleWar returns a game whose first war is a double one, which Ann wins, as that war begins.
func doubleWar(t *testing.T, to screen.Destination, keys string) *apptest.Player {
	for seed := range engine.Seed(200) {
		p := apptest.Play(t, to, func(c *screen.Config) { c.Seed = seed })
		p.Press(keys)
		if pickups := p.SavedWar().Pickups; len(pickups[len(pickups)-1]) == 18 {
			return p
		}
	}
	t.Fatal("no seed begins with a double war")
	return nil
}

func TestAWarsCardsAreTurnedUpAndStayLongEnoughToRead(t *testing.T) {
	for _, size := range [][2]int{{40, 18}, {80, 24}} {
		p := doubleWar(t, apptest.StandardWar, "w")
		p.Resize(size[0], size[1])
		round, shown := p.Rounds(), time.Duration(0)
		var last string
		for ; p.Rounds() == round; p.Wait(100 * time.Millisecond) {
			if p.Shows("captured") && !p.Shows("ahead") && !p.Shows("even") {
				shown, last = shown+100*time.Millisecond, p.Screen()
			}
		}
		_, below, _ := strings.Cut(last, "captured")
		if cards := regexp.MustCompile(`[0-9JQKA][♠♥♦♣]`).FindAllString(below, -1); len(cards) != 12 || shown < 1500*time.Millisecond {
			t.Errorf("%d cards were shown for %v:\n%s", len(cards), shown, last)
		}
	}
}

func TestSteppingAndTappingTurnUpOneCardAtATime(t *testing.T) {
	for _, game := range []struct {
		to        screen.Destination
		war, next string
	}{{apptest.StandardWar, "w", "right"}, {apptest.WarByHand(1), "w y", "space"}} {
		p := doubleWar(t, game.to, game.war)
		seen := map[int]bool{}
		for round := p.Rounds(); p.Rounds() == round; p.Wait(300 * time.Millisecond) {
			p.Press(game.next)
			_, below, _ := strings.Cut(p.Screen(), "takes 18")
			seen[len(regexp.MustCompile(`[0-9JQKA][♠♥♦♣]`).FindAllString(below, -1))] = true
		}
		if len(seen) != 13 {
			t.Errorf("%s showed these numbers of cards: %v", game.next, seen)
		}
	}
}
