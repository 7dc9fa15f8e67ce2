package store

import "example.com/warroom/internal/library"

// invitesDir keeps codes out of the records, which people pass around.
const invitesDir = "invites"

type inviteFile struct {
	versionHeader
	library.Invite
}

func (s *Store) inviteFile(id library.GameID) smallFile[inviteFile] {
	return smallFile[inviteFile]{
		store: s, path: s.path(invitesDir, id), defaults: inviteFile{versionHeader: thisVersion},
		accept: func(*inviteFile) error { return nil },
		lost:   "This game's invite was lost (%v), so your guest needs the new one.",
	}
}

// SaveInvite implements library.Library.
func (s *Store) SaveInvite(id library.GameID, invite library.Invite) {
	s.writer.add(jobKey{"invite", id}, func() error {
		asSaved := func(saved inviteFile) inviteFile { return saved }
		_, err := s.inviteFile(id).change(asSaved, inviteFile{thisVersion, invite})
		return err
	})
}

// Invite implements library.Library.
func (s *Store) Invite(id library.GameID) (library.Invite, error) {
	s.writer.flush()
	found, err := s.inviteFile(id).read()
	return found.content.Invite, err
}
