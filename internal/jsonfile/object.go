package jsonfile

import (
	"bytes"
	"encoding/json"
	"strings"
)

// object is a JSON object as it was written: in order, and with its values unread.
type object []member

type member struct {
	name  string
	value json.RawMessage
}

// parseObject returns an object's members up to the first slip in its syntax.
// The member that holds the slip has the rest of the text as its value.
func parseObject(text []byte) (members object, ok bool) {
	decoder := json.NewDecoder(bytes.NewReader(text))
	if token, _ := decoder.Token(); token != json.Delim('{') {
		return nil, false
	}
	for {
		token, _ := decoder.Token()
		name, more := token.(string)
		if !more {
			return members, true
		}
		rest := bytes.TrimLeft(text[decoder.InputOffset():], ": \t\r\n")
		var value json.RawMessage
		if decoder.Decode(&value) != nil {
			return append(members, member{name, rest}), true
		}
		members = append(members, member{name, value})
	}
}

// index finds a member as encoding/json does: in any letter case, and the last of several.
func (o object) index(name string) int {
	for i := len(o) - 1; i >= 0; i-- {
		if strings.EqualFold(o[i].name, name) {
			return i
		}
	}
	return -1
}

func (o object) text() []byte {
	members := make([][]byte, len(o))
	for i, m := range o {
		members[i] = append(append(marshal(m.name), ':'), m.value...)
	}
	return append(append([]byte("{"), bytes.Join(members, []byte(","))...), '}')
}

func marshal(value any) []byte {
	text, _ := json.Marshal(value) // words, numbers and sound JSON cannot fail
	return text
}
