package jsonfile

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// Read reads an object into a struct one value at a time, so that a bad one
// costs no other, and returns what it could not use. Each value must pass accept,
// which may respell it. A value that is null or "" is left as it was.
func Read[T any](text []byte, into *T, accept func(*T) error) (problems []string) {
	r := reader{accept: func() error { return accept(into) }}
	r.read(text, reflect.ValueOf(into).Elem(), "")
	return r.problems
}

type reader struct {
	accept   func() error
	problems []string
}

func (r *reader) note(path, format string, args ...any) {
	r.problems = append(r.problems, fmt.Sprintf("%.40q ", path)+fmt.Sprintf(format, args...))
}

func (r *reader) read(text []byte, into reflect.Value, path string) {
	switch {
	case string(text) == "null", string(text) == `""`:
	case into.Kind() == reflect.Struct:
		r.readObject(text, into, path)
	case into.Kind() == reflect.Array:
		var items []json.RawMessage
		if json.Unmarshal(text, &items) != nil || len(items) > into.Len() {
			r.note(path, "is not a list of %d", into.Len())
		}
		for i, item := range items[:min(len(items), into.Len())] {
			r.read(item, into.Index(i), path)
		}
	default:
		r.readValue(text, into, path)
	}
}

func (r *reader) readObject(text []byte, into reflect.Value, path string) {
	members, ok := parseObject(text)
	if !ok {
		r.note(path, "is not fields within { }")
	}
	fields := fieldsOf(into.Type())
	for i, m := range members {
		at := slices.IndexFunc(fields, func(f reflect.StructField) bool { return strings.EqualFold(f.Name, m.name) })
		switch {
		case at < 0:
			r.note(join(path, m.name), "is an unknown field")
		case members.index(m.name) != i:
			r.note(join(path, m.name), "is given again further down")
		default:
			r.read(m.value, into.FieldByIndex(fields[at].Index), join(path, m.name))
		}
	}
}

var kindNames = map[reflect.Kind]string{
	reflect.Bool:   "true or false",
	reflect.Int:    "a whole number",
	reflect.String: "text in quotes",
}

func (r *reader) readValue(text []byte, into reflect.Value, path string) {
	before := reflect.ValueOf(into.Interface())
	if json.Unmarshal(text, into.Addr().Interface()) != nil {
		r.note(path, "is %.20s, not %s", text, kindNames[into.Kind()])
	} else if err := r.accept(); err != nil {
		r.note(path, "is %.20s, %v", text, err)
		into.Set(before)
	}
}

// Change returns valid JSON with the values in which after differs from before.
// All else stays as it was written, whether or not it can be understood.
func Change[T any](text []byte, before, after T) []byte {
	return change(text, reflect.ValueOf(before), reflect.ValueOf(after))
}

func change(text []byte, before, after reflect.Value) []byte {
	switch {
	case text != nil && before.Equal(after):
		return text
	case after.Kind() == reflect.Struct:
		members, _ := parseObject(text)
		for _, field := range fieldsOf(after.Type()) {
			was, now := before.FieldByIndex(field.Index), after.FieldByIndex(field.Index)
			if i := members.index(field.Name); i >= 0 {
				members[i].value = change(members[i].value, was, now)
			} else if !was.Equal(now) {
				members = append(members, member{field.Name, change(nil, was, now)})
			}
		}
		return members.text()
	case after.Kind() == reflect.Array:
		var items []json.RawMessage
		_ = json.Unmarshal(text, &items) // what is not a list gives way to one
		items = append(items, make([]json.RawMessage, max(after.Len()-len(items), 0))...)
		for i := range after.Len() {
			items[i] = change(items[i], before.Index(i), after.Index(i))
		}
		return marshal(items)
	default:
		return marshal(after.Interface())
	}
}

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
