package serve

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"example.com/warroom/internal/club"
	"example.com/warroom/internal/club/membership"
	"example.com/warroom/internal/remote/sshd"
	"example.com/warroom/internal/words"
)

const maxCommand = 200 // bytes

const usage = "the commands are: play NAME, watch NAME, next and daily, with ssh -t; " +
	"plain, or --plain after play NAME, next or daily; " +
	"status, news, ladder, tournament [NAME] and games, each with or without --json; and record [ID]"

// quoted matches a pair of quotes. One alone is part of a name, like 'tis.
var quoted = regexp.MustCompile(`^"(.*)"$|^'(.*)'$`)

// reports holds, by command, those that can also be printed as JSON.
var reports = map[string]func(*club.Member, io.Writer, string) error{
	"news": printNews, "status": printStatus, "ladder": printLadder, "games": printGames, "tournament": printTournament,
}

// command is what follows ssh HOST: a report to print, or else a screen to open.
type command struct {
	print    func(member *club.Member, out io.Writer, argument string) error
	argument string
	start    membership.StartCommand
	plain    bool
}

func parseCommand(line string) (command, error) {
	if len(line) > maxCommand {
		return command{}, fmt.Errorf("a command can be at most %d bytes long", maxCommand)
	}
	// A name may have spaces, with or without quotes around it.
	line, plain := strings.CutSuffix(words.OneLine(line), " --plain")
	verb, rest, _ := strings.Cut(line, " ")
	asked := command{argument: rest, plain: plain}
	name, isFormat := quoted.ReplaceAllString(rest, "$1$2"), rest == "" || rest == jsonFlag
	switch verb = strings.ToLower(verb); {
	case verb == "":
	case verb == "plain" && rest == "":
		asked.plain = true
	case verb == "play" && name != "":
		asked.start.Play = name
	case verb == "watch" && name != "":
		asked.start.Watch = name
	case verb == "daily" && rest == "":
		asked.start.Daily = true
	case verb == "next" && rest == "":
		asked.start.Next = true
	case reports[verb] != nil && (isFormat || verb == "tournament"):
		asked.print = reports[verb]
	case verb == "record":
		asked.print = printRecord
	default:
		return command{}, errors.New(usage)
	}
	return asked, nil
}

// Obey carries out a line as a command: it prints a report, or else returns where the command leads.
func (l Lines) Obey(line string) (start membership.StartCommand, known bool, err error) {
	asked, err := parseCommand(line)
	if err != nil || asked.print == nil {
		return asked.start, err == nil, nil
	}
	return asked.start, true, asked.print(l.member, l, asked.argument)
}

// runLines prints a report or runs plain mode, after asking a new member for their name.
func (s *Server) runLines(member *club.Member, session *sshd.Session, asked command) error {
	if session.HasTerminal {
		session.Stderr = session.ReadWriter // on two streams, ssh could show the echo of a line before its question
	}
	lines := linesOf(member, session)
	if err := askName(member, lines.In, session.Stderr); err != nil {
		return err
	}
	if asked.print == nil {
		return whyEnded(member, s.config.Plain(member, lines))
	}
	return asked.print(member, lines.out, asked.argument) // it holds no table, so it may be read as slowly as the client likes
}

// askName asks on standard error, so that standard output holds only a report. It leaves later lines unread.
func askName(member *club.Member, in *bufio.Reader, ask io.Writer) error {
	offered, joined := member.Name()
	if joined {
		return nil
	}
	_, _ = io.WriteString(ask, membership.AlreadyJoined+"\r\n")
	prompt := "Your name: "
	if offered != "" {
		prompt = fmt.Sprintf("Your name (%s): ", offered)
	}
	const mostTyped = 1 << 10
	for typed := 0; ; {
		_, _ = io.WriteString(ask, prompt) // a client that has gone ends the input too
		name, err := in.ReadSlice('\n')
		if typed += len(name); err != nil || typed > mostTyped {
			return whyEnded(member, errors.New("you need a name to join: connect again, and type one"))
		}
		if err = member.SetName(cmp.Or(strings.TrimSpace(string(name)), offered)); err == nil {
			return nil
		}
		_, _ = io.WriteString(ask, sshd.Sentence(err))
	}
}
