// Package jsonfile reads JSON files as people save and edit them.
// It imports nothing of warroom's, and knows none of its formats.
package jsonfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Text decodes a file that is UTF-8, or is marked as UTF-16. A guess at any other encoding would garble names.
func Text(data []byte) ([]byte, error) {
	text, _, err := transform.Bytes(transform.Chain(unicode.BOMOverride(transform.Nop), encoding.UTF8Validator), data)
	if err != nil {
		return nil, errors.New("it is not UTF-8 text: save it as UTF-8")
	}
	return text, nil
}

// Keyword returns one of a format's fixed words as warroom spells it.
func Keyword[T ~string](word T) T {
	return T(strings.ToLower(strings.Join(strings.Fields(string(word)), " ")))
}

// SyntaxCause says why text is not JSON.
func SyntaxCause(text []byte, syntax *json.SyntaxError) error {
	at := max(syntax.Offset-1, 0)
	lineOf := func(before []byte) int { return 1 + bytes.Count(before, []byte("\n")) }
	line, before := lineOf(text[:at]), bytes.TrimSpace(text[:at])
	var first json.RawMessage
	err := json.NewDecoder(bytes.NewReader(text)).Decode(&first)
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF), errors.Is(err, io.EOF):
		return errors.New("it is cut short")
	case err != nil && bytes.HasSuffix(before, []byte(",")) && (text[at] == '}' || text[at] == ']'):
		return fmt.Errorf("it has a comma too many at line %d", lineOf(bytes.TrimRight(text[:at], " \t\r\n")))
	case err != nil, first[0] != '{':
		return fmt.Errorf("it is not valid JSON at line %d", line)
	case text[at] == '}':
		return fmt.Errorf("it has a } too many at line %d", line)
	default:
		return fmt.Errorf("it has more text after its closing }, at line %d", line)
	}
}
