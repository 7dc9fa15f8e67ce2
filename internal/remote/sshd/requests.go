package sshd

import gossh "golang.org/x/crypto/ssh"

// The most variables that a session keeps, and the most bytes in each.
const maxVariables, maxVariableSize = 64, 1 << 10

// answer replies to a session's requests until its channel closes. Once the
// session runs, only the size of its window can change.
func (s *Session) answer(requests <-chan *gossh.Request, channel gossh.Channel) {
	running := false
	for request := range requests {
		if request.Type == "window-change" {
			_ = request.Reply(s.resize(request.Payload), nil)
			continue
		}
		granted := !running && s.grant(request)
		_ = request.Reply(granted, nil)
		if granted && (request.Type == "shell" || request.Type == "exec") {
			running = true
			go s.run(channel)
		}
	}
}

// grant notes what a client asks for before its session runs, and reports whether it may have that.
func (s *Session) grant(request *gossh.Request) bool {
	switch request.Type {
	case "shell":
		return true
	case "exec":
		var exec struct{ Command string }
		err := gossh.Unmarshal(request.Payload, &exec)
		s.Command = exec.Command
		return err == nil
	case "env":
		var variable struct{ Name, Value string }
		s.variablesSent++
		if s.variablesSent > maxVariables || len(request.Payload) > maxVariableSize ||
			gossh.Unmarshal(request.Payload, &variable) != nil {
			return false
		}
		s.environment = append(s.environment, variable.Name+"="+variable.Value)
		return true
	case "pty-req":
		var pty struct {
			Term   string
			Window []byte `ssh:"rest"`
		}
		if s.HasTerminal || gossh.Unmarshal(request.Payload, &pty) != nil || !s.resize(pty.Window) {
			return false
		}
		s.HasTerminal, s.term = true, pty.Term
		return true
	}
	return false
}

// resize replaces the size that waits to be read, and reports whether payload held one.
func (s *Session) resize(payload []byte) bool {
	var window struct {
		Width, Height uint32
		Rest          []byte `ssh:"rest"`
	}
	if gossh.Unmarshal(payload, &window) != nil {
		return false
	}
	if s.HasTerminal && (window.Width == 0 || window.Height == 0) { // RFC 4254, 6.2: such a change is ignored
		return true
	}
	select {
	case <-s.sizes:
	default:
	}
	s.sizes <- Size{int(window.Width), int(window.Height)}
	return true
}
