package sshd

import (
	"context"
	"crypto/ed25519"
	"fmt"
	"io"
	"testing"

	gossh "golang.org/x/crypto/ssh"
)

func newKey(t *testing.T) gossh.Signer {
	_, private, err := ed25519.GenerateKey(nil)
	check(t, err)
	key, err := gossh.NewSignerFromKey(private)
	check(t, err)
	return key
}

// admitOnly serves the holder of one key, who is told the key that was proved.
func admitOnly(t *testing.T, known gossh.Signer) *Server {
	return start(t, Config{
		Keys: &KeyPolicy{
			Accepts: func(_, key, _ string) bool { return key == gossh.FingerprintSHA256(known.PublicKey()) },
			Refusal: func(offeredKey, _ bool) error { return fmt.Errorf("offered a key: %v", offeredKey) },
		},
		Run: func(_ context.Context, s *Session) error {
			_, err := io.WriteString(s, s.Key)
			return err
		},
	})
}

func TestASessionIsKnownByTheKeyThatWasAccepted(t *testing.T) {
	known := newKey(t)
	client, err := dial(t, admitOnly(t, known), gossh.ClientConfig{Auth: []gossh.AuthMethod{gossh.PublicKeys(newKey(t), known)}})
	check(t, err)
	session, err := client.NewSession()
	check(t, err)
	if got, err := session.Output(""); string(got) != gossh.FingerprintSHA256(known.PublicKey()) {
		t.Errorf("the session has the key %q, %v", got, err)
	}
}

func TestARefusalKnowsWhetherAKeyWasOffered(t *testing.T) {
	s := admitOnly(t, newKey(t))
	for want, keys := range map[string][]gossh.Signer{
		"warroom: offered a key: false.\r\n": nil,
		"warroom: offered a key: true.\r\n":  {newKey(t)},
	} {
		var told string
		listen := gossh.KeyboardInteractive(func(_, instruction string, _ []string, _ []bool) ([]string, error) {
			told += instruction
			return nil, nil
		})
		_, err := dial(t, s, gossh.ClientConfig{Auth: []gossh.AuthMethod{gossh.PublicKeys(keys...), listen}})
		if err == nil || told != want {
			t.Errorf("a client with %d keys was told %q, and got %v", len(keys), told, err)
		}
	}
}

// asUser is a client that has only a user name.
type asUser struct {
	gossh.ConnMetadata
	name string
}

func (u asUser) User() string { return u.name }

func TestAConnectionHasOneUserNameAndALimitOnKeys(t *testing.T) {
	key := newKey(t)
	offer := (&conn{server: admitOnly(t, key)}).handshake().PublicKeyCallback
	for i := range maxKeysOffered + 1 {
		if _, err := offer(asUser{name: "ann"}, key.PublicKey()); (err == nil) != (i < maxKeysOffered) {
			t.Fatalf("offer %d gave %v", i+1, err)
		}
		if _, err := offer(asUser{name: "bob"}, key.PublicKey()); err == nil {
			t.Fatalf("a second user name was accepted after offer %d", i+1)
		}
	}
}
