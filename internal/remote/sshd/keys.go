package sshd

import (
	"time"

	gossh "golang.org/x/crypto/ssh"

	"example.com/warroom/internal/remote/joincode"
)

// KeyPolicy admits clients by their keys.
type KeyPolicy struct {
	// Accepts judges a key that a client offers, and has yet to prove. A client
	// offers its keys one by one, and is known by the first that is accepted.
	Accepts func(user, fingerprint string) bool
	// Refusal returns what to tell a client that has not got in.
	Refusal func(offeredKey, gaveCode bool) error
}

// maxKeysOffered is far more than an agent holds.
const maxKeysOffered = 64

const provenKey = "warroom-key"

// Key returns the fingerprint of the key that the client proved, or "" if the server takes no keys.
func (s *Session) Key() string { return s.key }

// User returns the user name that the client gave.
func (s *Session) User() string { return s.client.User() }

// admitByKey sets up a handshake in which only a proven key gets in.
func (c *conn) admitByKey(config *gossh.ServerConfig, policy *KeyPolicy) {
	var user string
	var offered, slowed, told bool
	config.MaxAuthTries, config.NoClientAuth = maxKeysOffered, false
	config.NoClientAuthCallback = func(gossh.ConnMetadata) (*gossh.Permissions, error) { return nil, errRefused }
	config.PublicKeyCallback = func(client gossh.ConnMetadata, key gossh.PublicKey) (_ *gossh.Permissions, err error) {
		err = errRefused // if Accepts panics
		defer c.catchPanic()
		if offered && client.User() != user { // one guess at the code for each connection
			return nil, errRefused
		}
		user, offered = client.User(), true
		if fingerprint := gossh.FingerprintSHA256(key); policy.Accepts(user, fingerprint) {
			// The library hands these on only for the key that signs.
			return &gossh.Permissions{Extensions: map[string]string{provenKey: fingerprint}}, nil
		}
		if joincode.Possible(user) && !slowed {
			slowed = true
			c.slowDown()
		}
		return nil, errRefused
	}
	// A client tries this once it has run out of keys. It asks nothing and lets nobody in.
	config.KeyboardInteractiveCallback = func(client gossh.ConnMetadata, _ gossh.KeyboardInteractiveChallenge) (_ *gossh.Permissions, err error) {
		err = errRefused
		defer c.catchPanic()
		if !told {
			told, err = true, &gossh.BannerError{Err: errRefused, Message: Sentence(policy.Refusal(offered, joincode.Likely(client.User())))}
		}
		return nil, err
	}
}

// slowDown waits before a wrong code is answered.
func (c *conn) slowDown() {
	select {
	case <-time.After(c.server.limiter.wrongCodeDelay(time.Now())):
	case <-c.ctx.Done():
	}
}
