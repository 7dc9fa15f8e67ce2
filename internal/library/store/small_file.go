package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"example.com/warroom/internal/jsonfile"
)

// smallFileVersion is the format of the small files kept beside the records.
const smallFileVersion = 1

// versionHeader is the part that each such file begins with.
type versionHeader struct {
	Version int `json:"version"`
}

var (
	thisVersion = versionHeader{smallFileVersion}
	errChanged  = errors.New("another program keeps changing the file")
)

// smallFile is the settings or an invite, which people may edit by hand.
type smallFile[T settingsFile | inviteFile] struct {
	store    *Store
	path     string
	defaults T
	accept   func(*T) error // as in jsonfile.Read
	lost     string         // the notice if it is set aside as damaged, with a verb for the cause
}

// reading is the result of reading a smallFile.
type reading[T any] struct {
	content    T
	data, text []byte // as it is on disk, and decoded; nil if there is no file
	broken     bool   // it has a syntax error, and content holds only the values before that
}

// read tells the player of each value that it cannot use. A file that has no usable
// value and no closing brace is set aside as damaged. One from a newer warroom, or that cannot
// be opened, is an error.
func (f smallFile[T]) read() (reading[T], error) {
	var none reading[T]
	s := f.store
	if s.home == "" {
		return none, nil
	}
	data, err := readPlainFile(f.path)
	switch {
	case absent(err):
		return none, nil
	case unusable(err):
		return none, f.setAside(err)
	case err != nil:
		return none, s.fileError("open", f.path, err)
	}
	text, err := jsonfile.Text(data)
	if err != nil {
		return none, s.fileError("open", f.path, err)
	}
	var head versionHeader
	jsonfile.Read(text, &head, func(*versionHeader) error { return nil })
	if head.Version > smallFileVersion {
		newer := fmt.Errorf("it is format version %d, from a newer warroom", head.Version)
		return none, s.fileError("open", f.path, newer)
	}
	found := reading[T]{content: f.defaults, data: data, text: text}
	problems := jsonfile.Read(text, &found.content, f.accept)
	badSyntax := syntaxError(text)
	switch {
	case badSyntax != nil && found.content == f.defaults && !bytes.Contains(text, []byte("}")):
		return none, f.setAside(badSyntax)
	case badSyntax != nil:
		found.broken = true
		s.tellOnce(fmt.Sprintf("Mend %s: %v. Until then it is read that far, and not saved.", s.short(f.path), badSyntax))
	case problems != nil:
		s.tellOnce(fmt.Sprintf("Ignored in %s: %s.", s.short(f.path), firstFew(problems, "; ")))
	}
	return found, nil
}

// syntaxError says why text is not one JSON object, or returns nil.
func syntaxError(text []byte) error {
	var syntax *json.SyntaxError
	switch err := json.Unmarshal(text, new(struct{})); {
	case len(bytes.TrimSpace(text)) == 0:
		return errors.New("it is empty")
	case errors.As(err, &syntax):
		return jsonfile.SyntaxCause(text, syntax)
	case err != nil:
		return errors.New("it does not begin with {")
	default:
		return nil
	}
}

// firstFew joins as many items as suit a notice.
func firstFew(items []string, separator string) string {
	const few = 3
	if len(items) <= few {
		return strings.Join(items, separator)
	}
	return fmt.Sprintf("%s%sand %d more", strings.Join(items[:few], separator), separator, len(items)-few)
}

func (f smallFile[T]) setAside(why error) error {
	if err := f.store.setAside(f.path, fmt.Sprintf(f.lost, why)); err != nil {
		return f.store.fileError("open", f.path, err)
	}
	return nil
}

// change saves only the values in which after differs from the result of before, which
// is given the file's content. It leaves alone a file that it cannot read to the end.
func (f smallFile[T]) change(before func(T) T, after T) (saved bool, err error) {
	err = retry(func(err error) bool { return errors.Is(err, errChanged) }, func() error {
		found, err := f.read()
		if err != nil {
			f.store.tellOnce(fmt.Sprintf("A change is not saved: %v.", err))
		}
		if saved = err == nil && !found.broken; !saved {
			return nil
		}
		text, _ := json.Marshal(after) // cannot fail for strings and numbers
		if found.data != nil {
			text = jsonfile.Change(found.text, before(found.content), after)
		}
		var indented bytes.Buffer
		if err := json.Indent(&indented, bytes.TrimSpace(text), "", "  "); err != nil {
			return err
		}
		return f.store.writeFileIf(f.path, append(indented.Bytes(), '\n'), func() error {
			if now, _ := readPlainFile(f.path); !bytes.Equal(now, found.data) {
				return errChanged
			}
			return nil
		})
	})
	return saved && err == nil, f.store.saveError(err)
}
