package views

import (
	"fmt"
	"reflect"
	"testing"
)

func TestEveryPageMethodTakesZeroValues(t *testing.T) {
	for _, page := range []Page{{}, {Width: 40, Height: 18}, {Width: 80, Height: 24}} {
		value := reflect.ValueOf(page)
		for i := range value.NumMethod() {
			t.Run(fmt.Sprintf("%s-%dx%d", value.Type().Method(i).Name, page.Width, page.Height), func(t *testing.T) {
				defer func() {
					if cause := recover(); cause != nil {
						t.Errorf("panic: %v", cause)
					}
				}()
				method := value.Method(i)
				arguments := make([]reflect.Value, method.Type().NumIn())
				for j := range arguments {
					arguments[j] = reflect.Zero(method.Type().In(j))
				}
				method.Call(arguments)
			})
		}
	}
}
