package sshd

import (
	"errors"
	"fmt"
	"slices"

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
