package record

import (
	"bytes"
	"reflect"

	"example.com/warroom/internal/jsonfile"
)

var layout = jsonfile.LayoutOf(reflect.TypeFor[file]())

// UnknownFields names the fields that Decode ignores in a record that it accepts.
// Encoding the record again would drop them.
func UnknownFields(data []byte) []string {
	data = jsonfile.Text(data)
	if !bytes.HasPrefix(data, []byte("{")) || !bytes.Contains(data, []byte(`"`)) {
		data = stripChatFormatting(data)
	}
	return layout.Unknown(data)
}
