package plain

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/club/membership"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/words"
)

const anybody = "anybody"

const lobbyHelp = `Games: play NAME, next, again, challenge NAME RULES, challenge anybody, accept, decline, withdraw.
The club: status, news, games, review NUMBER, ladder, tournament NAME, withdraw tournament, who, card NAME.
Yourself: name NEW, keys, link, remove KEY.
On your own: daily, daily board, continue, battleship, war, review, practice, stats. In a game, back returns here.`

// lobby is a member's home in a club.
type lobby struct {
	*Session
	member  membership.Member
	command func(line string) (start membership.StartCommand, known bool, err error)
	stayed  bool // false if the member left the latest game because the opponent was away
}

// Club is one visit of a member who has a name. It begins with their start command, if they have one.
// command carries out a line as the club would after ssh: it prints a report, or says where the line leads.
func (s *Session) Club(member membership.Member, command func(string) (membership.StartCommand, bool, error)) error {
	l := &lobby{Session: s, member: member, command: command, stayed: true}
	s.Settings.Names[engine.One], _ = member.Name()
	if start := member.StartCommand(); start == (membership.StartCommand{}) {
		s.sayIfAny(words.Sentence(l.greet()))
	} else if err := l.run(start); err != nil || !l.stayed {
		return cmp.Or(err, s.err)
	}
	return s.commandLoop("Lobby. Type play NAME, next, accept, status, news, help or quit.", member.Calls(), l.handle)
}

// greet tells the member's unread news, and what needs them.
func (l *lobby) greet() error {
	home, err := l.member.Lobby()
	if l.sayIfAny(home.Club); len(home.Away) > 0 {
		l.say("While you were away:")
		for _, news := range home.Away {
			if l.say("%s", news.Text); news.Kind == membership.ResultNews {
				l.say("Type review %d to hear it.", news.Game)
			}
		}
		err = cmp.Or(err, l.member.MarkRead(home.Away[0].ID))
	}
	if home.HereCount > 0 {
		l.say("Here: %s.", words.SomeNames(home.Here, home.HereCount, len(home.Here)))
	}
	_, _, statusErr := l.command("status")
	return cmp.Or(err, statusErr)
}

// run plays what an ssh command asks for.
func (l *lobby) run(start membership.StartCommand) error {
	switch level := strings.ToLower(start.Play); {
	case record.Kind(level).Computer():
		return l.chooseBattleship([]string{level, battleship.Classic().Name})
	case start.Play != "":
		return l.playAgainst(start.Play, battleship.Classic())
	case start.Next:
		id, err := l.member.Next(0)
		if err != nil {
			return err
		}
		return l.sit(id)
	case start.Daily:
		return l.Daily("", l.Settings.Names[engine.One])
	case start.Watch != "":
		return errors.New("a game can be watched only on the screen")
	}
	return nil
}

// handle carries out a line, and reports whether it was one of the lobby's, the ssh commands' or the menu's.
func (l *lobby) handle(line string) (known bool, err error) {
	verb, rest, _ := strings.Cut(line, " ")
	switch number, _ := strconv.Atoi(rest); {
	case line == "help" || line == "?":
		l.say("%s\n%s", lobbyHelp, menuHelp)
	case verb == "challenge" && rest != "":
		err = l.challenge(rest)
	case line == "withdraw tournament":
		err = l.withdraw()
	case strings.HasPrefix(line, "daily board"):
		err = l.sayDailyBoard(strings.TrimSpace(strings.TrimPrefix(line, "daily board")))
	case verb == "accept" || verb == "decline" || verb == "withdraw":
		err = l.answer(verb, rest)
	case verb == "review" && number > 0:
		var game record.Record
		if game, err = l.member.Record(membership.GameNumber(number)); err == nil {
			err = l.Review(game)
		}
	case verb == "name" && rest != "":
		err = l.member.SetName(strings.Join(strings.Fields(l.typed)[1:], " "))
		l.Settings.Names[engine.One], _ = l.member.Name()
		l.say("Your name is %s.", l.Settings.Names[engine.One])
	case line == "ladder":
		err = l.sayLadder()
	case line == "who":
		err = l.sayMembers()
	case verb == "card":
		err = l.sayCard(cmp.Or(rest, l.Settings.Names[engine.One]))
	case line == "keys":
		err = l.sayKeys()
	case verb == "remove" && rest != "":
		err = cmp.Or(l.member.RemoveKey(strings.Fields(l.typed)[1]), l.sayKeys())
	case line == "link":
		line, err = l.member.Link()
		l.sayIfAny(line)
	default:
		if start, known, err := l.command(line); known {
			return true, cmp.Or(err, l.run(start))
		}
		return l.handleMenu(line)
	}
	return true, err
}

// challenge takes a member's name or anybody, and then any rules.
func (l *lobby) challenge(name string) error {
	choices, space := library.Settings{House: l.Settings.House}, strings.LastIndex(name, " ")
	if last := name[space+1:]; space > 0 && namesRules(last) {
		name, choices.Rules = name[:space], last
	}
	rules, err := library.RulesOf(choices)
	var other membership.Profile
	if err == nil && name != anybody {
		other, err = l.member.Profile(name)
	}
	if err != nil {
		return err
	}
	l.sayIfAny(other.UnratedNotice(rules))
	id, err := l.member.Challenge(other.Name, rules)
	if err != nil {
		return err
	}
	return l.sit(id)
}

// answer accepts, declines or withdraws the first challenge with a member, whose name is needed if there are several.
func (l *lobby) answer(verb, name string) error {
	home, err := l.member.Lobby()
	games := home.Challenges
	if verb == "withdraw" {
		games = home.Sent
	}
	other := func(game membership.Game) string { return cmp.Or(game.Opponent(home.You.Name), anybody) }
	games = slices.DeleteFunc(slices.Clone(games), func(game membership.Game) bool {
		return name != "" && !strings.EqualFold(other(game), name) || verb == "decline" && game.Players[engine.Two] == ""
	})
	switch {
	case err != nil || len(games) == 0:
		return cmp.Or(err, fmt.Errorf("there is no such challenge to %s. Type status to hear them", verb))
	case slices.ContainsFunc(games, func(game membership.Game) bool { return other(game) != other(games[0]) }):
		return fmt.Errorf("there are several: add a name, as in %s %s", verb, other(games[0]))
	case verb == "accept":
		if err := l.member.Accept(games[0].ID); err != nil {
			return err
		}
		return l.sit(games[0].ID)
	}
	if err = l.member.Cancel(games[0].ID); err == nil {
		l.say("That challenge is off.")
	}
	return err
}

func (l *lobby) withdraw() error {
	if l.Terminal && !l.agrees("Withdraw, and lose the games that you have left in it?") {
		return nil
	}
	err := l.member.Withdraw()
	if err == nil {
		l.say("You have withdrawn.")
	}
	return err
}

// sayAll says a list as one answer, since a club limits how many of those it gives in a second.
func (l *lobby) sayAll(lines []string) { l.say("%s", strings.Join(lines, "\n")) }

func (l *lobby) sayDailyBoard(day string) error {
	date, err := l.dateNamed(day)
	if err != nil {
		return err
	}
	scores, err := l.member.DailyBoard(date)
	lines := []string{fmt.Sprintf("%s's fleet has been sunk by %s.", cmp.Or(day, "Today"), words.Count(len(scores), "member"))}
	for _, score := range scores {
		lines = append(lines, fmt.Sprintf("%s: %s.", score.Name, words.Count(score.Shots, "shot")))
	}
	l.sayAll(lines)
	return err
}

// sayLadder is the ladder in sentences, since a table is hard to hear.
func (l *lobby) sayLadder() error {
	players, err := l.member.Ladder()
	lines := []string{"Ladder: " + words.Count(len(players), "member") + "."}
	for i, p := range players {
		rank, _ := words.Standing(i, p.Rating, p.Provisional)
		lines = append(lines, fmt.Sprintf("%s: %s, rated %.0f, won %d of %d.", cmp.Or(rank, "Provisional"), p.Name, p.Rating, p.Wins, p.Games))
	}
	l.sayAll(lines)
	return err
}

func (l *lobby) sayMembers() error {
	others, err := l.member.Opponents()
	lines := []string{"The club has " + words.Count(len(others), "other member") + "."}
	for _, other := range others {
		where := "away"
		if other.Here {
			where = "here"
		}
		lines = append(lines, other.Name+" is "+where+".")
	}
	l.sayAll(lines)
	return err
}

func (l *lobby) sayCard(name string) error {
	profile, err := l.member.Profile(name)
	if err != nil {
		return err
	}
	l.say("%s.", strings.Join(profile.Sentences(), ". "))
	for _, title := range profile.Titles {
		l.say("Winner of %s.", title.Name)
	}
	for _, result := range profile.Latest() {
		outcome, change := result.Words()
		l.say("Game %d: %s, %s.", result.Game, outcome, change)
	}
	return nil
}

func (l *lobby) sayKeys() error {
	keys, err := l.member.Keys()
	for _, key := range keys {
		l.say("%s, %s.", key.Fingerprint, key.When())
	}
	return err
}
