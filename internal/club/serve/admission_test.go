package serve

import (
	"io"
	"strings"
	"testing"

	gossh "golang.org/x/crypto/ssh"
)

func (s *testServer) refuses(words, user string, keys ...gossh.Signer) {
	s.t.Helper()
	client, told := s.dial(user, keys...)
	if client != nil {
		s.t.Errorf("%q got in", user)
	}
	has(s.t, told, words)
}

func TestSomebodyWithNoKeyIsToldHowToMakeOne(t *testing.T) {
	s := start(t, Config{Open: true})
	s.refuses("ssh-keygen", "ann")
	s.refuses("ssh-keygen", s.code)
}

// borrowed offers one key, and signs with another.
type borrowed struct {
	public gossh.PublicKey
	own    gossh.Signer
}

func (b borrowed) PublicKey() gossh.PublicKey { return b.public }

func (b borrowed) Sign(random io.Reader, data []byte) (*gossh.Signature, error) {
	return b.own.Sign(random, data)
}

func TestAKeyThatIsOfferedButNotProvenGetsNothing(t *testing.T) {
	s := start(t, Config{})
	s.join("Ann")
	link := must(s.club.Link("Ann"))
	s.refuses("", "ann", borrowed{keyOf("Ann").PublicKey(), keyOf("other")})
	s.refuses("", link, borrowed{keyOf("laptop").PublicKey(), keyOf("other")})
	if !s.club.Admits(link) {
		t.Error("the link code was used up")
	}
}

func TestAWrongOrReplacedCodeIsRefusedAndNeverLogged(t *testing.T) {
	s := start(t, Config{})
	code := must(s.club.NewCode())
	s.refuses("Ask its owner", "ann", keyOf("Ann"))
	s.refuses("wrong, used or replaced", s.code, keyOf("Ann"))
	stdout, _ := script(s.session(strings.ToLower(code), keyOf("Ann")), "status", "Ann\n")
	has(t, stdout, "Ann: your move")
	log := s.log.String()
	has(t, log, "msg=refused")
	has(t, log, "msg=joined member=Ann")
	if log = strings.ToUpper(log); strings.Contains(log, code) || strings.Contains(log, s.code) {
		t.Errorf("a code is in the log: %s", log)
	}
}

func TestALinkCodeWorksNeitherTwiceNorLate(t *testing.T) {
	s := start(t, Config{})
	s.join("Ann")
	link := must(s.club.Link("Ann"))
	stdout, _ := script(s.session(link, keyOf("laptop")), "status", "")
	has(t, stdout+s.ask("laptop", "status"), stdout+"Ann: ")
	s.refuses("wrong, used or replaced", link, keyOf("phone"))
	link = must(s.club.Link("Ann"))
	s.minutes.Add(10)
	s.refuses("wrong, used or replaced", link, keyOf("phone"))
}

func TestAMemberGetsInWithAKeyThatIsNotTheirFirst(t *testing.T) {
	s := start(t, Config{})
	s.join("Ann")
	stdout, _ := script(s.session("root", keyOf("work"), keyOf("old"), keyOf("Ann")), "status", "")
	has(t, stdout, "Ann: ")
}

func TestAnOpenClubOffersTheUserNameAsPlainText(t *testing.T) {
	s := start(t, Config{Open: true})
	stdout, stderr := script(s.session("\x1b[2Ja\ann", keyOf("Ann")), "status", "\n")
	has(t, stderr, "Your name (ann): ")
	has(t, stdout, "ann: ")
}

func TestANewMemberIsAskedUntilTheirNameWillDo(t *testing.T) {
	s := start(t, Config{})
	s.join("Ann")
	for _, typed := range []string{"", strings.Repeat("x", 1<<20)} {
		_, stderr := script(s.session(s.code, keyOf("Bob")), "status", typed)
		has(t, stderr, "you need a name")
	}
	stdout, stderr := script(s.session(s.code, keyOf("Bob")), "status --json", "ANN\r\nB\u202eo\ab\n")
	has(t, stderr, "Your name: warroom: the name ANN is taken: choose another.\r\nYour name: ")
	has(t, stdout, `{"name":"Bob",`)
}

func TestARemovedMemberIsPutOutAndStaysOut(t *testing.T) {
	s := start(t, Config{})
	s.join("Ann")
	w := s.annsLobby()
	check(t, s.club.Remove("Ann", false))
	s.club.Sweep()
	has(t, w.lastWords(), "no longer a member's")
	s.refuses("does not know your key", "ann", keyOf("Ann"))
}

func TestNothingIsForwardedAndNoSubsystemRuns(t *testing.T) {
	s := start(t, Config{})
	s.join("Ann")
	client, _ := s.dial("ann", keyOf("Ann"))
	session := must(client.NewSession())
	_, local := client.Dial("tcp", s.Address())
	_, remote := client.Listen("tcp", "127.0.0.1:0")
	if subsystem := session.RequestSubsystem("sftp"); local == nil || remote == nil || subsystem == nil {
		t.Errorf("one was allowed: %v, %v, %v", local, remote, subsystem)
	}
	if must(session.SendRequest("auth-agent-req@openssh.com", true, nil)) {
		t.Error("an agent was forwarded")
	}
}
