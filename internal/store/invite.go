package store

import "example.com/warroom/internal/library"

// invitesDir keeps codes out of the records, which people pass around.
const invitesDir = "invites"

type inviteFile struct {
	versionHeader
	library.Invite
}

// SaveInvite implements library.Library.
func (s *Store) SaveInvite(id library.GameID, invite library.Invite) {
	s.writer.add(jobKey{"invite", id}, func() error {
		if _, err := s.readInvite(id); err != nil {
			return nil // the player has been told, and the file is left alone
		}
		return s.writeSmallFile(s.path(invitesDir, id), inviteFile{versionHeader{smallFileVersion}, invite})
	})
}

// Invite implements library.Library.
func (s *Store) Invite(id library.GameID) (library.Invite, error) {
	s.writer.flush()
	return s.readInvite(id)
}

func (s *Store) readInvite(id library.GameID) (library.Invite, error) {
	file, err := readSmallFile[inviteFile](s, s.path(invitesDir, id), "This game's invite was lost, so your guest needs the new one.")
	return file.Invite, err
}
