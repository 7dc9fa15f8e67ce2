package sshd

import (
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"math/big"
	"regexp"
	"strings"
)

// A join code lets somebody into a hosted game or a club. It is given to ssh as the user name.

// alphabet leaves out 0, O, 1, I and L, which are easily taken for each other.
// Nine of its 31 characters make 44 bits.
const (
	alphabet   = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
	codeLength = 9
)

// ValidCode reports whether a text is a code as NewCode writes it.
var ValidCode = regexp.MustCompile(`^[` + alphabet + `]{3}(-[` + alphabet + `]{3}){2}$`).MatchString

// NewCode returns a code such as K7M-Q4X-TP9.
func NewCode() string {
	code := []byte("???-???-???")
	for i := range code {
		if code[i] == '?' {
			n, _ := rand.Int(rand.Reader, big.NewInt(int64(len(alphabet)))) // it never fails
			code[i] = alphabet[n.Int64()]
		}
	}
	return string(code)
}

func normalCode(code string) string { return strings.ToUpper(strings.ReplaceAll(code, "-", "")) }

// CodeDigest stands for a code in any case, with or without hyphens. Comparing it takes no longer for a near guess.
func CodeDigest(code string) []byte {
	sum := sha256.Sum256([]byte(normalCode(code)))
	return sum[:]
}

// SameCode compares in constant time, whatever the case, hyphens and length.
func SameCode(given, code string) bool {
	return subtle.ConstantTimeCompare(CodeDigest(given), CodeDigest(code)) == 1
}

// couldBeCode reports whether a user name has the letters of a code.
func couldBeCode(user string) bool {
	return len(normalCode(user)) == codeLength && strings.Trim(normalCode(user), alphabet) == ""
}

// looksLikeCode reports whether a user name could be a code, and is not a word such as "margareth".
func looksLikeCode(user string) bool {
	return couldBeCode(user) && strings.ContainsAny(user, "-23456789")
}
