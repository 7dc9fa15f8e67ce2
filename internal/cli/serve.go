package cli

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/internal/club"
	"example.com/warroom/internal/club/serve"
	"example.com/warroom/internal/club/webhook"
	"example.com/warroom/internal/library/store"
	"example.com/warroom/internal/plain"
	"example.com/warroom/internal/play/match"
	"example.com/warroom/internal/remote/sshd"
	"example.com/warroom/internal/terminal"
	"example.com/warroom/model"
	"example.com/warroom/model/screen"
	"example.com/warroom/views/draw"
)

type serveCommand struct {
	Listen     string         `default:"${listen}" placeholder:"ADDR" help:"Where to listen (default ${default}, every interface)."`
	Name       string         `placeholder:"NAME" help:"The club's name, which its lobby shows. It is remembered."`
	Open       bool           `help:"Let anybody with an SSH key join, without the code."`
	Patience   *time.Duration `placeholder:"TIME" help:"How long a game or a challenge waits for somebody: at first 72h. It is remembered."`
	MaxPlayers int            `default:"2000" placeholder:"N" help:"How many may be connected at once (default ${default})."`
	Webhook    string         `hidden:""` // only to be refused with the reason

	chat string // the webhook's address
}

func (*serveCommand) Help() string {
	return "To post the club's news to a chat, set WARROOM_WEBHOOK to its address."
}

func (c *serveCommand) Validate() error {
	const maxName, year = 40, 365 * 24 * time.Hour
	c.Name, c.chat = strings.TrimSpace(engine.PlainText(c.Name)), os.Getenv("WARROOM_WEBHOOK")
	switch _, err := sshd.ParseAddress(c.Listen); {
	case err != nil:
		return fmt.Errorf("--listen: %w", err)
	case len([]rune(c.Name)) > maxName:
		return fmt.Errorf("--name: use at most %d characters", maxName)
	case c.Patience != nil && (*c.Patience < time.Second || *c.Patience > year):
		return errors.New("--patience: use a time from 1s to 8760h, like 72h")
	case c.MaxPlayers < 1:
		return errors.New("--max-players: use 1 or more")
	case c.Webhook != "":
		return errors.New("--webhook is gone, because ps showed the secret: set WARROOM_WEBHOOK to the address")
	case c.chat != "":
		if err := webhook.Check(c.chat); err != nil {
			return fmt.Errorf("WARROOM_WEBHOOK: %w", err)
		}
	}
	return nil
}

func clubPath() (string, error) {
	if store.Home() == "" {
		return "", errors.New("there is no home folder for the club; set WARROOM_HOME")
	}
	return filepath.Join(store.Home(), "club.db"), nil
}

func (c *serveCommand) Run(out output) error {
	ctx, stop := terminal.UntilInterrupted()
	defer stop()
	path, err := clubPath()
	if err != nil {
		return err
	}
	debug.SetGCPercent(200) // a frame is mostly garbage, and each collection scans every member's stacks
	log := slog.New(slog.NewTextHandler(out.stderr, nil))
	opened, err := club.Open(path, club.Options{Name: c.Name, Patience: *cmp.Or(c.Patience, new(time.Duration)), Log: log})
	if err != nil {
		return err
	}
	if c.chat != "" {
		_ = opened.OpenOutbox() // a full disk is logged, and must not keep the club shut
	}
	server, err := c.listen(opened, log)
	if err != nil {
		return errors.Join(err, opened.Close())
	}
	if err = announce(out, opened, server); err == nil {
		log.Info("serving", "address", server.Address(), "open", c.Open)
		if c.chat != "" {
			webhook.Run(ctx, c.chat, opened, log)
		}
		<-ctx.Done()
		log.Info("closing")
	}
	server.Close()
	return errors.Join(err, opened.Close())
}

func (c *serveCommand) listen(opened *club.Club, log *slog.Logger) (*serve.Server, error) {
	if err := opened.Start(); err != nil {
		return nil, err
	}
	files := store.Open(store.Home())
	key, err := files.HostKey()
	for _, notice := range files.Notices() {
		log.Warn(notice)
	}
	if err := errors.Join(err, files.Close()); err != nil {
		return nil, err
	}
	return serve.Listen(serve.Config{
		Club: opened, Address: c.Listen, HostKey: key, Open: c.Open, MaxPlayers: c.MaxPlayers, Log: log,
		App: func(member *club.Member, theme *draw.Theme, seed engine.Seed) tea.Model {
			return model.NewInClub(screen.Config{Theme: theme, Seed: seed, Library: member, Settings: member.Settings()}, member)
		},
		Plain: func(member *club.Member, lines serve.Lines) error {
			session := plain.New(match.Opener{
				Context: member.Context(), Library: member, Now: time.Now, Run: func(job func()) { go job() },
				Seeds: engine.Seed(rand.Uint64()).Branch,
			}, lines.In, lines.Print)
			session.Terminal, session.Settings = lines.HasTerminal, member.Settings()
			return session.Club(member, lines.Obey)
		},
	})
}

// announce prints the lines to share, and keeps the first for the owner's commands.
func announce(out output, opened *club.Club, server *serve.Server) error {
	code, err := opened.Code()
	if err != nil {
		return err
	}
	_ = opened.SetLine(server.Commands("CODE")[0]) // a full disk is logged, and must not keep the club shut
	return out.print(fmt.Sprintf("To join the club:\n  %s\nHost key: %s\n", strings.Join(server.Commands(code), "\n  "), server.Fingerprint()))
}
