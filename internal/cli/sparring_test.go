package cli

import (
	"bufio"
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"example.com/warroom/engine/battleship"
)

// sparring is a bot for classic games that learns both ways by simple counts. It
// fires where most ships fit, by how often ships have lain there, and hides in the
// one of twenty fleets whose squares have been fired at least.
type sparring struct {
	ships, shots [battleship.Squares]float64
	marks        [battleship.Squares]battleship.Mark
	afloat       map[int]int
	rng          *rand.Rand
}

func shipAt(place string, size int) battleship.Ship {
	ship := battleship.Ship{Class: battleship.Class{Size: size}}
	ship.Head, _ = battleship.ParseSquare(place[:len(place)-1])
	if strings.HasSuffix(place, "v") {
		ship.Orientation = battleship.Vertical
	}
	return ship
}

func (s *sparring) place() (answer string) {
	least := math.Inf(1)
	for range 20 {
		places, shots := "", 0.0
		for _, ship := range battleship.Classic().Scatter(s.rng, nil) {
			places += fmt.Sprintf("%v%c ", ship.Head, ship.Orientation.String()[0])
			for _, square := range ship.Squares() {
				shots += s.shots[square]
			}
		}
		if shots < least {
			answer, least = places, shots
		}
	}
	return answer
}

func (s *sparring) fire() (best battleship.Square) {
	var fits [battleship.Squares]float64
	for size := 2; size <= 5; size++ {
		for n := range 2 * int(battleship.Squares) {
			head, step, room := n/2, 1, 10-n/2%10
			if n%2 == 1 {
				step, room = 10, 10-n/2/10
			}
			weight := float64(s.afloat[size])
			for i := 0; i < size && size <= room; i++ {
				weight *= [...]float64{battleship.Unknown: 1, battleship.Miss: 0, battleship.Hit: 50, battleship.Sunk: 0}[s.marks[head+i*step]]
			}
			for i := 0; i < size && size <= room; i++ {
				fits[head+i*step] += weight
			}
		}
	}
	top := -1.0
	for square, fit := range fits {
		if rating := fit * (2 + s.ships[square]); s.marks[square] == battleship.Unknown && rating > top {
			best, top = battleship.Square(square), rating
		}
	}
	return best
}

func (s *sparring) hear(words []string) {
	square, _ := battleship.ParseSquare(words[min(1, len(words)-1)])
	switch words[0] {
	case "game":
		s.marks, s.afloat = [battleship.Squares]battleship.Mark{}, map[int]int{5: 1, 4: 1, 3: 2, 2: 1}
	case "place":
		fmt.Println(s.place())
	case "fire":
		fmt.Println(s.fire())
	case "enemy":
		s.shots[square]++
	case "result":
		s.marks[square] = map[string]battleship.Mark{"miss": battleship.Miss, "hit": battleship.Hit}[words[2]]
		if words[2] == "sunk" {
			size := int(words[3][0] - '0')
			s.afloat[size]--
			for _, square := range shipAt(words[4], size).Squares() {
				s.marks[square] = battleship.Sunk
			}
		}
	case "fleet":
		for i, class := range battleship.Classic().Fleet {
			for _, square := range shipAt(words[1+i], class.Size).Squares() {
				s.ships[square]++
			}
		}
	}
}

func TestSparringProcess(t *testing.T) {
	if os.Args[len(os.Args)-1] != "spar" {
		t.Skip("only runs as a bot")
	}
	bot := sparring{rng: rand.New(rand.NewPCG(1, 1))}
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		bot.hear(strings.Fields(lines.Text()))
	}
	os.Exit(0)
}

var sparringPartner = fmt.Sprintf(`sparring=bot:'%s' -test.run=^TestSparringProcess$ -- spar`, os.Args[0])

// masterWins returns the share of games that master wins.
func masterWins(t testing.TB, flags, opponent string) float64 {
	_, stdout, stderr := tryArgs("arena --json --move-time 30s "+flags+" master", opponent)
	var report arenaReport
	if err := json.Unmarshal([]byte(stdout), &report); err != nil || report.Players[1].Forfeits > 0 {
		t.Fatal(err, stdout, stderr)
	}
	return report.Players[0].WinRate
}

func TestALearningMasterBeatsHabitsAndLearners(t *testing.T) {
	// Master wins about 76%, and each bound is over two standard errors below that.
	games, leastPercent := sampleSize(40, 150), sampleSize(60, 68)
	flags := fmt.Sprintf("--learn --games %d --seed 1", games)
	for _, opponent := range []string{"density", sparringPartner} {
		if rate := masterWins(t, flags, opponent); rate < float64(leastPercent)/100 {
			t.Errorf("master won %.0f%% against %s", 100*rate, opponent)
		}
	}
}

// BenchmarkLearningMaster plays a thousand games against each. Run it with -benchtime 1x.
func BenchmarkLearningMaster(b *testing.B) {
	for _, opponent := range []string{"density", "normal", "hard", sparringPartner} {
		name, _, _ := strings.Cut(opponent, "=")
		b.Run(name, func(b *testing.B) {
			b.ReportMetric(100*masterWins(b, "--learn --games 1000 --seed 2029", opponent), "%won")
		})
	}
}
