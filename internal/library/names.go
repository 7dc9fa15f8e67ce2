package library

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"

	"example.com/warroom/engine"
	"example.com/warroom/engine/record"
)

// PersonNamed returns the name that a record gives a person who typed this one, or none.
func PersonNamed(name string) string { return engine.Names(name, "")[engine.One] }

// Players returns a person and an opponent of some kind, under usable names.
func Players(names [2]string, second record.Kind) [2]record.Player {
	names = engine.Names(names[engine.One], names[engine.Two])
	return [2]record.Player{{Name: names[engine.One], Kind: record.Person}, {Name: names[engine.Two], Kind: second}}
}

// NameTag returns a hash of a name, in any letter case, that is safe in a file's name.
func NameTag(name string) string {
	digest := sha256.Sum256([]byte(strings.ToLower(name)))
	return hex.EncodeToString(digest[:6])
}
