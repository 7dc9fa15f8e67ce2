package library

import (
	"fmt"
	"sync"

	"example.com/warroom/engine/record"
	"example.com/warroom/internal/daily"
)

// SaveHandle saves one game again and again under the same ID.
type SaveHandle struct {
	library Library

	mu     sync.Mutex // a guest may move while the host sets the invite
	id     GameID     // empty until the first save
	invite Invite     // of a hosted game
}

// NewSaveHandle returns the handle for a game that has not been saved yet.
func NewSaveHandle(library Library) *SaveHandle { return &SaveHandle{library: library} }

// Claim reads a saved game, which must still be the game that it was listed
// as, and returns the handle to go on saving it. It may wait for the disk.
func Claim(library Library, listed SavedGame) (record.Record, *SaveHandle, error) {
	game, err := library.Claim(listed.ID)
	if err != nil {
		return record.Record{}, nil, err
	}
	if game.Game() != listed.Game {
		library.Release(listed.ID)
		return record.Record{}, nil, fmt.Errorf("the saved game is no longer one of %s", listed.Game)
	}
	return game, &SaveHandle{library: library, id: listed.ID}, nil
}

// ReserveDaily returns the handle for a person's attempt at a date, which only one
// program can hold. If the attempt has been saved before, it returns that
// game's id instead. It may wait for the disk.
func ReserveDaily(library Library, date daily.Date, name string) (saves *SaveHandle, existing GameID, err error) {
	id := GameID("daily-" + date)
	if !library.HasOneOwner() {
		id += GameID("-" + NameTag(name))
	}
	switch used, err := library.Reserve(id); {
	case err != nil:
		return nil, "", err
	case used:
		return nil, id, nil
	default:
		return &SaveHandle{library: library, id: id}, "", nil
	}
}

// Save saves the game, and its invite along with its first move.
func (h *SaveHandle) Save(game record.Record) GameID {
	h.mu.Lock()
	defer h.mu.Unlock()
	first := h.id == ""
	h.id = h.library.Save(h.id, game)
	if first {
		h.saveInvite()
	}
	return h.id
}

// SaveAndWait is Save for a move that must be written before it is shown.
func (h *SaveHandle) SaveAndWait(game record.Record) error {
	return h.library.Await(h.Save(game))
}

// SetInvite keeps an invite with this game and the rematches after it.
func (h *SaveHandle) SetInvite(invite Invite) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.invite = invite
	h.saveInvite()
}

func (h *SaveHandle) saveInvite() {
	if h.id != "" && h.invite != (Invite{}) {
		h.library.SaveInvite(h.id, h.invite)
	}
}

// Release unlocks the game. The next Save starts a new one.
func (h *SaveHandle) Release() {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.id != "" {
		h.library.Release(h.id)
		h.id = ""
	}
}
