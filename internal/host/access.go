package host

import (
	"errors"
	"net"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/ssh"
	"github.com/charmbracelet/wish"
	gossh "golang.org/x/crypto/ssh"
)

// Keys to what a connection's context holds.
type (
	clientConnKey struct{}
	sizesKey      struct{}
)

var errWrongCode = errors.New("wrong code")

// restrictAccess is the server option that requires the code and allows one session.
func (g *hostedGame) restrictAccess(server *ssh.Server) error {
	server.ConnCallback = func(ctx ssh.Context, conn net.Conn) net.Conn {
		ctx.SetValue(clientConnKey{}, conn)
		return conn
	}
	server.ServerConfigCallback = func(ctx ssh.Context) *gossh.ServerConfig {
		tried := false
		return &gossh.ServerConfig{
			MaxAuthTries: 2, // after one, clients would blame too many failures
			NoClientAuthCallback: func(conn gossh.ConnMetadata) (*gossh.Permissions, error) {
				if tried {
					return nil, errWrongCode // a connection has one try
				}
				tried = true
				return &gossh.Permissions{}, g.checkCode(conn.User(), clientConnOf(ctx))
			},
			// PuTTY shows the wrong code's banner only if another step follows.
			// This one asks nothing and lets nobody in.
			KeyboardInteractiveCallback: func(gossh.ConnMetadata, gossh.KeyboardInteractiveChallenge) (*gossh.Permissions, error) {
				return nil, errWrongCode
			},
		}
	}
	server.ChannelHandlers = map[string]ssh.ChannelHandler{"session": oneSession}
	server.PtyHandler = followWindow
	return nil
}

func clientConnOf(ctx ssh.Context) *clientConn { return ctx.Value(clientConnKey{}).(*clientConn) }

func (g *hostedGame) checkCode(given string, client *clientConn) error {
	if sameCode(given, g.code) {
		return nil
	}
	select {
	case <-time.After(g.limiter.wrongCodeDelay(time.Now())):
	case <-client.disconnected:
	}
	return &gossh.BannerError{Err: errWrongCode, Message: "warroom: wrong code. Ask the host for the line again.\r\n"}
}

// oneSession gives a connection a single session, and ends it when that does.
func oneSession(server *ssh.Server, conn *gossh.ServerConn, channel gossh.NewChannel, ctx ssh.Context) {
	client := clientConnOf(ctx)
	if client.hasSession.Swap(true) {
		_ = channel.Reject(gossh.Prohibited, "one session at a time")
		return
	}
	ssh.DefaultSessionHandler(server, conn, channel, ctx)
	// A client disconnects by itself once it has read everything.
	select {
	case <-time.After(closeTimeout):
	case <-ctx.Done():
	}
	client.disconnect()
}

// followWindow keeps the latest size of the client's window, without ever
// holding up the session's other requests. No real terminal is allocated.
func followWindow(ctx ssh.Context, session ssh.Session, _ ssh.Pty) (func() error, error) {
	_, windows, _ := session.Pty()
	sizes := make(chan tea.WindowSizeMsg, 1)
	ctx.SetValue(sizesKey{}, sizes)
	go func() {
		for window := range windows {
			select {
			case <-sizes:
			default:
			}
			sizes <- tea.WindowSizeMsg{Width: window.Width, Height: window.Height}
		}
	}()
	return func() error { return nil }, nil
}

// requireTerminal refuses a session that runs a command or has no terminal.
func requireTerminal(next ssh.Handler) ssh.Handler {
	return func(session ssh.Session) {
		switch {
		case session.RawCommand() != "":
			wish.Fatalln(session, "warroom: there are no commands here. Connect without one to play.")
		case session.Context().Value(sizesKey{}) == nil:
			wish.Fatalln(session, "warroom: the game needs a terminal. Run ssh in one, or add -t.")
		default:
			next(session)
		}
	}
}
