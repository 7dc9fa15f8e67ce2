// Package joincode makes and compares the codes that let somebody into a hosted
// game or a club. A code is given to ssh as the user name.
package joincode

import (
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"math/big"
	"regexp"
	"strings"
)

// alphabet leaves out 0, O, 1, I and L, which are easily taken for each other.
// Nine of its 31 characters make 44 bits.
const (
	alphabet   = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
	codeLength = 9
)

// Valid reports whether a text is a code as New writes it.
var Valid = regexp.MustCompile(`^[` + alphabet + `]{3}(-[` + alphabet + `]{3}){2}$`).MatchString

// New returns a code such as K7M-Q4X-TP9.
func New() string {
	code := []byte("???-???-???")
	for i := range code {
		if code[i] == '?' {
			n, _ := rand.Int(rand.Reader, big.NewInt(int64(len(alphabet)))) // it never fails
			code[i] = alphabet[n.Int64()]
		}
	}
	return string(code)
}

func bare(code string) string { return strings.ToUpper(strings.ReplaceAll(code, "-", "")) }

// Digest stands for a code in any case, with or without hyphens. Comparing it takes no longer for a near guess.
func Digest(code string) []byte {
	sum := sha256.Sum256([]byte(bare(code)))
	return sum[:]
}

// Same compares in constant time, whatever the case, hyphens and length.
func Same(given, code string) bool {
	return subtle.ConstantTimeCompare(Digest(given), Digest(code)) == 1
}

// Possible reports whether a user name has the letters of a code.
func Possible(user string) bool {
	return len(bare(user)) == codeLength && strings.Trim(bare(user), alphabet) == ""
}

// Likely reports whether a user name could be a code, and is not a word such as "margareth".
func Likely(user string) bool {
	return Possible(user) && strings.ContainsAny(user, "-23456789")
}
