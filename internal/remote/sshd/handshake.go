package sshd

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	gossh "golang.org/x/crypto/ssh"
)

// The library's default key exchanges and MACs, less those that use SHA-1.
var algorithms = gossh.Config{
	KeyExchanges: []string{
		gossh.KeyExchangeMLKEM768X25519, gossh.KeyExchangeCurve25519, gossh.KeyExchangeECDHP256,
		gossh.KeyExchangeECDHP384, gossh.KeyExchangeECDHP521, gossh.KeyExchangeDH14SHA256,
	},
	MACs: []string{gossh.HMACSHA256ETM, gossh.HMACSHA512ETM, gossh.HMACSHA256, gossh.HMACSHA512},
}

// parseHostKey returns a key that never signs with SHA-1, as an RSA key otherwise would.
func parseHostKey(pem []byte) (gossh.Signer, error) {
	key, err := gossh.ParsePrivateKey(pem)
	if err != nil {
		return nil, err
	}
	kind := key.PublicKey().Type()
	if rsa, ok := key.(gossh.AlgorithmSigner); ok && kind == gossh.KeyAlgoRSA {
		return gossh.NewSignerWithAlgorithms(rsa, []string{gossh.KeyAlgoRSASHA512, gossh.KeyAlgoRSASHA256})
	}
	if !slices.Contains(gossh.SupportedAlgorithms().HostKeys, kind) {
		return nil, fmt.Errorf("%s keys are no longer safe", kind)
	}
	return key, nil
}

var errRefused = errors.New("refused")

// handshake gives a connection one try at a user name that is admitted.
func (c *conn) handshake() *gossh.ServerConfig {
	tried := false
	config := &gossh.ServerConfig{
		Config:                  algorithms,
		PublicKeyAuthAlgorithms: gossh.SupportedAlgorithms().PublicKeyAuths,
		MaxAuthTries:            2,    // with 1, a refused client would report too many failures
		NoClientAuth:            true, // needed for the library to call NoClientAuthCallback
		NoClientAuthCallback: func(client gossh.ConnMetadata) (*gossh.Permissions, error) {
			if tried {
				return nil, errRefused
			}
			tried = true
			return &gossh.Permissions{}, c.admit(client.User())
		},
		// PuTTY shows a refusal's banner only if another step follows.
		// This one asks nothing and lets nobody in.
		KeyboardInteractiveCallback: func(gossh.ConnMetadata, gossh.KeyboardInteractiveChallenge) (*gossh.Permissions, error) {
			return nil, errRefused
		},
	}
	config.AddHostKey(c.server.key)
	if policy := c.server.config.Keys; policy != nil {
		c.admitByKey(config, policy)
	}
	return config
}

func (c *conn) admit(user string) (err error) {
	err = errRefused // if Admit panics
	defer c.catchPanic()
	if err = c.server.config.Admit(user); err == nil {
		return nil
	}
	c.slowDown()
	return &gossh.BannerError{Err: err, Message: Sentence(err)}
}

// KeyPolicy admits clients by their keys.
type KeyPolicy struct {
	// Accepts judges the fingerprints of what a client offers, and has yet to prove. A client
	// offers its keys one by one, and is known by the first that is accepted.
	Accepts func(user, key, certificate string) bool
	// Refusal returns what to tell a client that has not got in.
	Refusal func(offeredKey, gaveCode bool) error
}

// maxKeysOffered is far more than an agent holds.
const maxKeysOffered = 64

const provenKey, provenCertificate = "warroom-key", "warroom-certificate"

// User returns the user name that the client gave.
func (s *Session) User() string { return s.client.User() }

// admitByKey sets up a handshake in which only a proven key gets in.
func (c *conn) admitByKey(config *gossh.ServerConfig, policy *KeyPolicy) {
	var user string
	var offered int // the library lets twice MaxAuthTries be offered
	var slowed, told bool
	config.MaxAuthTries, config.NoClientAuth = maxKeysOffered, false
	config.NoClientAuthCallback = func(gossh.ConnMetadata) (*gossh.Permissions, error) { return nil, errRefused }
	config.PublicKeyCallback = func(client gossh.ConnMetadata, key gossh.PublicKey) (_ *gossh.Permissions, err error) {
		err = errRefused // if Accepts panics
		defer c.catchPanic()
		if offered > 0 && client.User() != user || offered == maxKeysOffered { // a connection may try only one user name
			return nil, errRefused
		}
		user, offered = client.User(), offered+1
		held := map[string]string{provenKey: gossh.FingerprintSHA256(key)}
		if certificate, ok := key.(*gossh.Certificate); ok {
			held[provenKey], held[provenCertificate] = gossh.FingerprintSHA256(certificate.Key), held[provenKey]
		}
		if policy.Accepts(user, held[provenKey], held[provenCertificate]) {
			// The library hands these on only for the key that signs.
			return &gossh.Permissions{Extensions: held}, nil
		}
		if couldBeCode(user) && !slowed {
			slowed = true
			c.slowDown()
		}
		return nil, errRefused
	}
	// A client tries this once it has run out of keys. It asks nothing and lets nobody in.
	config.KeyboardInteractiveCallback = func(client gossh.ConnMetadata, tell gossh.KeyboardInteractiveChallenge,
	) (_ *gossh.Permissions, err error) {
		err = errRefused
		defer c.catchPanic()
		if !told {
			advice := Sentence(policy.Refusal(offered > 0, looksLikeCode(client.User())))
			told, err = true, &gossh.BannerError{Err: errRefused, Message: advice}
			// PuTTY shows no banner this late, but shows an instruction. OpenSSH would show both.
			if !strings.Contains(string(client.ClientVersion()), "OpenSSH") {
				_, _ = tell("", advice, nil, nil) // the client is refused whatever it answers
			}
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
