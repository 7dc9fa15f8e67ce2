// Package stock holds types that shop exports by aliases.
package stock

type Kind string

const Fruit Kind = "fruit"

type Article struct {
	Kind  Kind `json:"kind"`
	price int
}

func (a Article) Price() int       { return a.price }
func (a *Article) SetPrice(to int) { a.price = to }

type Store interface {
	Put(article Article)
	Get(kind Kind) (article Article, ok bool)
}

type Unlisted struct{}

// Shelf shows through shop with no alias.
type Shelf struct{ Height int }
