package jsonfile

import (
	"bytes"
	"reflect"
	"strings"
)

// Layout holds the names of an object's fields, and the layout within each.
type Layout map[string]Layout

// LayoutOf returns the layout of a struct or a list of structs, or else nil.
func LayoutOf(t reflect.Type) Layout {
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Array:
		return LayoutOf(t.Elem())
	case reflect.Struct:
		layout := Layout{}
		for _, field := range fieldsOf(t) {
			layout[field.Name] = LayoutOf(field.Type)
		}
		return layout
	default:
		return nil
	}
}

// fieldsOf returns a struct's tagged fields, under their names in JSON.
func fieldsOf(t reflect.Type) (fields []reflect.StructField) {
	for _, field := range reflect.VisibleFields(t) {
		if field.Name, _, _ = strings.Cut(field.Tag.Get("json"), ","); field.Name != "" {
			fields = append(fields, field)
		}
	}
	return fields
}

// Unknown returns the paths of the fields in valid JSON that the layout lacks.
// It looks only at the names, as a second parse would slow a long list of games.
func (l Layout) Unknown(text []byte) (paths []string) {
	type place struct {
		layout Layout
		path   string
	}
	var open []place
	var quoted []byte
	next := place{layout: l} // of the value that comes next
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '"':
			start := i + 1
			for i++; i < len(text) && text[i] != '"'; i++ {
				if text[i] == '\\' {
					i++
				}
			}
			quoted = text[start:min(i, len(text))]
		case '{', '[':
			open = append(open, next)
		case '}', ']':
			if last := len(open) - 1; last >= 0 {
				next, open = open[last], open[:last]
			}
		case ':':
			if len(open) == 0 {
				continue
			}
			object := open[len(open)-1]
			within, known := object.layout[string(bytes.ToLower(quoted))]
			next = place{layout: within}
			if within != nil {
				next.path = join(object.path, string(quoted))
			} else if !known && object.layout != nil {
				paths = append(paths, join(object.path, string(quoted)))
			}
		}
	}
	return paths
}

func join(path, name string) string {
	if path == "" {
		return name
	}
	return path + "." + name
}
