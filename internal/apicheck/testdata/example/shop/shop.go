// Package shop has one of each kind of declaration that the listing knows.
package shop

import "example/shop/internal/stock"

type (
	Item  = stock.Article
	Kind  = stock.Kind
	Store = stock.Store
)

type Basket struct {
	Item
	Others map[Kind][]*Item
}

const Fruit = stock.Fruit

var ErrEmpty error

var Top stock.Shelf

func Open(store Store, kinds ...Kind) (<-chan Item, error) { return nil, nil }

func unexported() {}
