// Package serve puts a club on an SSH port. It admits members by their keys,
// and gives each one of the two front ends that it is handed, or a command's output.
package serve

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"math/rand/v2"
	"sync"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/internal/club"
	"example.com/warroom/internal/remote/sshd"
	"example.com/warroom/internal/terminal"
	"example.com/warroom/views/draw"
)

// The limits, each of which is far above what a school needs.
const (
	maxWindows  = 10   // connections of one member
	maxPending  = 2048 // connections that have yet to prove a key
	defaultIdle = 12 * time.Hour
	keepAlive   = 30 * time.Second // long, since pings are most of the CPU that an idle connection uses
)

// Why a visitor was refused or their visit ended, in the words that they are told.
var (
	errNoKey = errors.New("this club knows its members by their SSH keys, and you offered none. Make one with: ssh-keygen -t ed25519. Then connect again")

	errClosing = errors.New("the club is closing for now. Your games are saved, and no deadline runs until it is back")
	errIdle    = errors.New("you have pressed no key for a long time, so the club has hung up. Your games are saved")
	errBanned  = errors.New("your key was removed from this club. To join again, ask its owner for the code")
	errFailed  = errors.New("something went wrong, but your games are saved: connect again")
)

// Config says how a club is served.
type Config struct {
	Club       *club.Club
	Address    string
	HostKey    []byte
	Open       bool // anybody with a key may join
	MaxPlayers int
	Log        *slog.Logger
	// App returns the screens for one visit.
	App func(member *club.Member, theme *draw.Theme, seed engine.Seed) tea.Model
	// Plain runs one visit in plain mode.
	Plain func(member *club.Member, lines Lines) error

	idle time.Duration // zero is the default
}

// Server is a club's open port.
type Server struct {
	*sshd.Server
	config  Config
	serving sync.RWMutex // each visit holds it for reading

	mu      sync.Mutex
	windows map[string]int // by member, by key for somebody who has yet to join, and "" for all
}

// Listen opens the port, and serves the club until Close.
func Listen(config Config) (*Server, error) {
	s := &Server{config: config, windows: map[string]int{}}
	var err error
	s.Server, err = sshd.Listen(sshd.Config{
		Address: config.Address, HostKey: config.HostKey, MaxPending: maxPending, KeepAlive: keepAlive,
		Keys: &sshd.KeyPolicy{Accepts: s.accepts, Refusal: s.refusal}, Run: s.run,
		Report: func(err error) { config.Log.Error("a connection failed", "error", err) },
	})
	return s, err
}

// Close tells everybody, and waits until they have left.
func (s *Server) Close() {
	s.Server.Close(errClosing)
	s.Wait()
	s.serving.Lock() // never unlocked, so no visit can begin after this
}

// accepts takes an unknown key only with a code, or in an open club. Otherwise a member
// whose SSH agent offers another key first would never get to offer their own.
func (s *Server) accepts(user, key, certificate string) bool {
	c := s.config.Club
	return c.Knows(key) || c.Knows(certificate) || c.Admits(user) || s.config.Open && !c.Bans(key, certificate)
}

func (s *Server) refusal(offeredKey, gaveCode bool) error {
	err := club.ErrStranger
	switch {
	case !offeredKey:
		err = errNoKey
	case gaveCode:
		err = club.ErrWrongCode
	case s.config.Open:
		err = errBanned
	}
	s.config.Log.Info("refused", "reason", err) // never the user name, which may be a code
	return err
}

func (s *Server) run(ctx context.Context, session *sshd.Session) error {
	if !s.serving.TryRLock() {
		return errClosing
	}
	defer s.serving.RUnlock()
	idle := time.AfterFunc(cmp.Or(s.config.idle, defaultIdle), func() { session.End(errIdle) })
	defer idle.Stop()
	session.ReadWriter = activity{session.ReadWriter, func() {
		if !idle.Reset(cmp.Or(s.config.idle, defaultIdle)) {
			idle.Stop() // a key after the visit must not keep the session in memory
		}
	}}

	asked, err := parseCommand(session.Command)
	if err != nil {
		return err
	}
	refuse := func(reason error) error {
		s.config.Log.Info("refused", "key", session.Key, "reason", reason)
		return reason
	}
	if !s.count("", 1) {
		return refuse(fmt.Errorf("the club is full, with %d connected. Try again in a while", s.config.MaxPlayers))
	}
	defer s.count("", -1)
	member, err := s.config.Club.Visit(ctx, club.Visitor{
		Fingerprint: session.Key, Certificate: session.Certificate, User: session.User(),
		Open: s.config.Open, Script: asked.print != nil, StartCommand: asked.start,
	})
	if err != nil {
		return refuse(err)
	}
	defer member.Close()
	who := session.Key
	if id := member.ID(); id != 0 {
		who = fmt.Sprint(id)
	}
	if !s.count(who, 1) {
		return refuse(fmt.Errorf("you are connected %d times already: close one of those windows", maxWindows))
	}
	defer s.count(who, -1)
	return s.runVisit(member, session, asked)
}

// runVisit prints a report, or runs one of the front ends.
func (s *Server) runVisit(member *club.Member, session *sshd.Session, asked command) error {
	// This also disconnects a removed member who has stopped reading.
	defer context.AfterFunc(member.Context(), func() { session.End(context.Cause(member.Context())) })()
	plain := asked.plain || session.Getenv("TERM") == "dumb" || member.Settings().Plain && asked.start.Watch == ""
	if asked.print != nil || plain {
		return s.runLines(member, session, asked)
	}
	if !session.HasTerminal {
		return errors.New("that needs a terminal: run ssh in one, with -t. " +
			"Without one there are plain, status, news, ladder, tournament, games and record")
	}
	app := s.config.App(member, terminal.NewTheme(session.Getenv), engine.Seed(rand.Uint64()))
	if err := terminal.RunRemote(member.Context(), app, session, session.Sizes()); err != nil {
		s.config.Log.Error("a visit failed", "key", session.Key, "error", err)
		return errFailed
	}
	return whyEnded(member, nil)
}

// whyEnded returns the club's reason for ending a visit, or else err.
func whyEnded(member *club.Member, err error) error {
	if cause := context.Cause(member.Context()); cause != nil && !errors.Is(cause, context.Canceled) {
		return cause
	}
	return err
}

// count changes the number of somebody's connections, or everybody's if who is
// "". It reports false, and changes nothing, if that would pass the limit.
func (s *Server) count(who string, more int) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	limit := maxWindows
	if who == "" {
		limit = s.config.MaxPlayers
	}
	if s.windows[who]+more > limit {
		return false
	}
	if s.windows[who] += more; s.windows[who] == 0 {
		delete(s.windows, who)
	}
	return true
}

// activity is a connection that calls note after each read.
type activity struct {
	io.ReadWriter
	note func()
}

func (a activity) Read(p []byte) (int, error) {
	n, err := a.ReadWriter.Read(p)
	if n > 0 {
		a.note()
	}
	return n, err
}
