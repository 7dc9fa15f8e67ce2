package serve

import (
	"crypto/rand"
	"fmt"
	"testing"

	gossh "golang.org/x/crypto/ssh"

	"example.com/warroom/internal/club"
)

// certified returns a new certificate for somebody's key.
func certified(name string) gossh.Signer {
	certificate := &gossh.Certificate{Key: keyOf(name).PublicKey(), CertType: gossh.UserCert, ValidPrincipals: []string{name}}
	if err := certificate.SignCert(rand.Reader, keyOf("authority")); err != nil {
		panic(err)
	}
	return must(gossh.NewCertSigner(certificate, keyOf(name)))
}

// joinAs makes a member who is kept by a certificate's own fingerprint, as in older clubs.
func (s *testServer) joinAs(name string, certificate gossh.Signer) {
	visitor := club.Visitor{Fingerprint: gossh.FingerprintSHA256(certificate.PublicKey()), Open: true}
	member := must(s.club.Visit(s.t.Context(), visitor))
	defer member.Close()
	check(s.t, member.SetName(name))
}

func (s *testServer) knows(name string, keys ...gossh.Signer) {
	s.t.Helper()
	stdout, _ := script(s.session("me", keys...), "status", "")
	has(s.t, stdout, name+": ")
}

func TestTheKeyInsideACertificateIsTheIdentity(t *testing.T) {
	s := start(t, Config{})
	script(s.session(s.code, certified("Ann")), "status", "Ann\n")
	s.knows("Ann", certified("Ann"))
	s.knows("Ann", keyOf("Ann"))

	old, second := certified("Bob"), certified("Ann")
	s.joinAs("Bob", old)
	s.knows("Bob", old)
	s.knows("Bob", certified("Bob"))
	s.joinAs("Ann again", second)
	s.knows("Ann again", second)
	s.knows("Ann", keyOf("Ann"))
}

func TestARemovedKeyCannotJoinAnOpenClub(t *testing.T) {
	s := start(t, Config{Open: true})
	old := certified("Bob")
	s.joinAs("Bob", old)
	s.join("Ann")
	s.join("Cy")
	check(t, s.club.Remove("Ann", false))
	check(t, s.club.Remove("Bob", false))
	for _, key := range []gossh.Signer{keyOf("Ann"), certified("Ann"), old} {
		s.refuses("your key was removed", "me", key)
	}
	s.knows("Cy", keyOf("Ann"), keyOf("Cy"))
}

func TestOnlyTheFirst64KeysAreTried(t *testing.T) {
	s := start(t, Config{})
	s.join("Ann")
	var keys []gossh.Signer
	for i := range 64 {
		keys = append(keys, keyOf(fmt.Sprint(i)))
	}
	keys = append(keys, keyOf("Ann"))
	s.knows("Ann", keys[1:]...)
	s.refuses("", "me", keys...)
}

func TestAdviceIsAlsoAnInstructionWithNoPrompts(t *testing.T) {
	s := start(t, Config{})
	for advice, keys := range map[string][]gossh.Signer{"ssh-keygen": nil, "a link if you": {keyOf("Ann")}} {
		var told string
		listen := func(_, instruction string, prompts []string, _ []bool) ([]string, error) {
			told += fmt.Sprint(instruction, prompts)
			return nil, nil
		}
		_, err := gossh.Dial("tcp", s.Address(), &gossh.ClientConfig{
			User: "me", HostKeyCallback: gossh.FixedHostKey(keyOf("host").PublicKey()),
			Auth: []gossh.AuthMethod{gossh.PublicKeys(keys...), gossh.KeyboardInteractive(listen)},
		})
		has(t, fmt.Sprint(err), "unable to authenticate")
		has(t, told, advice)
		has(t, told, ".\r\n[]")
	}
}

func TestAMemberWhoUsesTheCodeAgainIsToldTheWayIn(t *testing.T) {
	s := start(t, Config{})
	s.join("Ann")
	_, stderr := script(s.session(s.code, keyOf("work"), keyOf("Ann")), "status", "")
	has(t, stderr, "Already a member? Connect without the code")
}

func TestOnlyAPairOfQuotesIsRemovedFromAName(t *testing.T) {
	for typed, name := range map[string]string{`'tis`: `'tis`, `"'tis"`: `'tis`, `Jo'`: `Jo'`, `'a b'`: `a b`, `'`: `'`} {
		if got := must(parseCommand("play " + typed)).start.Play; got != name {
			t.Errorf("play %s: got %q, want %q", typed, got, name)
		}
	}
}
