package record

import (
	"bytes"
	"reflect"

	"example.com/warroom/internal/jsonfile"
)

func init() { jsonfile.UnknownInRecord = unknownFields }

var layout = jsonfile.LayoutOf(reflect.TypeFor[file]())

// unknownFields names the fields that Decode ignores in a record that it accepts.
func unknownFields(data []byte) []string {
	data = jsonfile.Text(data)
	if !bytes.HasPrefix(data, []byte("{")) || !bytes.Contains(data, []byte(`"`)) {
		data = stripChatFormatting(data)
	}
	return layout.Unknown(data)
}
