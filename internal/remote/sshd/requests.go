package sshd

import gossh "golang.org/x/crypto/ssh"

// The most variables that a session keeps, and the most bytes in each.
const maxVariables, maxVariableSize = 64, 1 << 10

// filteredChannel stands between a session's requests and the library, which
// would keep any number of variables, agree to forward an agent, and stall on
// a change of window that nobody reads.
type filteredChannel struct {
	gossh.NewChannel
	session *Session
}

func (f filteredChannel) Accept() (gossh.Channel, <-chan *gossh.Request, error) {
	channel, requests, err := f.NewChannel.Accept()
	if err != nil {
		return nil, nil, err
	}
	filtered := make(chan *gossh.Request)
	go f.filter(requests, filtered)
	return channel, filtered, nil
}

func (f filteredChannel) filter(requests <-chan *gossh.Request, filtered chan<- *gossh.Request) {
	defer f.session.conn.catchPanic()
	defer close(filtered)
	variables := 0
	for request := range requests {
		allowed := request.Type == "shell" || request.Type == "exec"
		switch request.Type {
		case "env":
			variables++
			allowed = variables <= maxVariables && len(request.Payload) <= maxVariableSize
		case "pty-req":
			var pty struct {
				Term   string
				Window []byte `ssh:"rest"`
			}
			allowed = gossh.Unmarshal(request.Payload, &pty) == nil && f.resize(pty.Window)
		case "window-change": // the protocol sends no reply to this request
			f.resize(request.Payload)
		}
		if !allowed {
			request.Type = "" // the library refuses what it does not know, and keeps the replies in order
		}
		filtered <- request
	}
}

// resize replaces the size that waits to be read, and reports whether payload held one.
func (f filteredChannel) resize(payload []byte) bool {
	var window struct {
		Width, Height uint32
		Rest          []byte `ssh:"rest"`
	}
	if gossh.Unmarshal(payload, &window) != nil {
		return false
	}
	select {
	case <-f.session.sizes:
	default:
	}
	f.session.sizes <- Size{int(window.Width), int(window.Height)}
	return true
}
