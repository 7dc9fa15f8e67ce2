package club

import (
	"database/sql"
	"encoding/json"
	"time"
)

// timeField reads a column of Unix milliseconds.
type timeField struct{ target *time.Time }

func (f timeField) Scan(column any) error {
	var milliseconds sql.NullInt64
	err := milliseconds.Scan(column)
	*f.target = time.UnixMilli(milliseconds.Int64)
	return err
}

// jsonField reads a column of JSON.
type jsonField[T any] struct{ target *T }

func fromJSON[T any](target *T) jsonField[T] { return jsonField[T]{target} }

func (f jsonField[T]) Scan(column any) error {
	text, _ := column.(string)
	return json.Unmarshal([]byte(text), f.target)
}

// toJSON returns a value of plain data, which cannot fail to encode, as JSON.
func toJSON[T any](plain T) string {
	data, _ := json.Marshal(plain)
	return string(data)
}
