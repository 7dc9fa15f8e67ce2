package serve

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"golang.org/x/term"

	"example.com/warroom/engine"
	"example.com/warroom/internal/club"
	"example.com/warroom/internal/club/membership"
	"example.com/warroom/internal/remote/sshd"
)

const maxCommand = 200 // bytes

const usage = "the commands are: play NAME, watch NAME, next and daily, with ssh -t; " +
	"status, news, ladder, tournament and games, each with or without --json; and record [ID]"

// quoted matches a pair of quotes. One alone is part of a name, like 'tis.
var quoted = regexp.MustCompile(`^"(.*)"$|^'(.*)'$`)

// command is what follows ssh HOST: a report to print, or else a screen to open.
type command struct {
	print    func(member *club.Member, out io.Writer, argument string) error
	argument string
	errand   membership.Errand
}

func parseCommand(line string, hasTerminal bool) (command, error) {
	if len(line) > maxCommand {
		return command{}, fmt.Errorf("a command can be at most %d bytes long", maxCommand)
	}
	// A name may have spaces, with or without quotes around it.
	verb, rest, _ := strings.Cut(strings.Join(strings.Fields(engine.PlainText(line)), " "), " ")
	asked := command{argument: rest}
	name, isFormat := quoted.ReplaceAllString(rest, "$1$2"), rest == "" || rest == jsonFlag
	switch verb = strings.ToLower(verb); {
	case verb == "":
	case verb == "play" && name != "":
		asked.errand.Play = name
	case verb == "watch" && name != "":
		asked.errand.Watch = name
	case verb == "daily" && rest == "":
		asked.errand.Daily = true
	case verb == "next" && rest == "":
		asked.errand.Next = true
	case verb == "news" && isFormat:
		asked.print = printNews
	case verb == "status" && isFormat:
		asked.print = printStatus
	case verb == "ladder" && isFormat:
		asked.print = printLadder
	case verb == "games" && isFormat:
		asked.print = printGames
	case verb == "tournament" && isFormat:
		asked.print = printTournament
	case verb == "record":
		asked.print = printRecord
	default:
		return command{}, errors.New(usage)
	}
	if asked.print == nil && !hasTerminal {
		return command{}, errors.New("that needs a terminal: run ssh in one, with -t. " +
			"Without one there are status, news, ladder, tournament, games and record")
	}
	return asked, nil
}

// runScript prints a report, after asking a new member for their name.
func runScript(member *club.Member, session *sshd.Session, asked command) error {
	if err := askName(member, session); err != nil {
		return err
	}
	var out bytes.Buffer
	problem := asked.print(member, &out, asked.argument) // what could be read is printed all the same
	text := out.String()
	if session.HasTerminal {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	_, err := io.WriteString(session, text)
	return cmp.Or(problem, err)
}

// askName asks on standard error, so that standard output holds only the report.
func askName(member *club.Member, session *sshd.Session) error {
	offered, joined := member.Name()
	if joined {
		return nil
	}
	_, _ = io.WriteString(session.Stderr, membership.AlreadyJoined+"\r\n")
	prompt := "Your name: "
	if offered != "" {
		prompt = fmt.Sprintf("Your name (%s): ", offered)
	}
	// Unlike the session, a pipe can be closed under a read when the visit ends.
	typed, keys := io.Pipe()
	context.AfterFunc(member.Context(), func() { _ = keys.Close() })
	go func() {
		const mostTyped = 1 << 10
		_, _ = io.CopyN(keys, session, mostTyped)
		_ = keys.Close()
	}()
	echo := io.Discard
	if session.HasTerminal {
		echo = session.Stderr
	}
	lines := term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{typed, echo}, "")
	for {
		_, _ = io.WriteString(session.Stderr, prompt) // a client that has gone ends the input too
		name, err := lines.ReadLine()
		if err != nil {
			return cmp.Or(context.Cause(member.Context()), errors.New("you need a name to join: connect again, and type one"))
		}
		if err = member.SetName(cmp.Or(strings.TrimSpace(name), offered)); err == nil {
			return nil
		}
		_, _ = io.WriteString(session.Stderr, sshd.Sentence(err))
	}
}
