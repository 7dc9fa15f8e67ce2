-- Leagues and cups. Only the latest may be running.
CREATE TABLE tournaments (
  id     INTEGER PRIMARY KEY,
  name   TEXT NOT NULL,
  format TEXT NOT NULL CHECK (format IN ('league', 'cup')),
  rules  TEXT NOT NULL,
  state  TEXT NOT NULL DEFAULT 'running' CHECK (state IN ('running', 'finished', 'cancelled')),
  leader INTEGER REFERENCES members, -- kept for lobbies
  winner INTEGER REFERENCES members
) STRICT;
CREATE INDEX titles ON tournaments (winner);
CREATE INDEX tournaments_by_leader ON tournaments (leader);

CREATE TABLE entrants (
  tournament INTEGER NOT NULL REFERENCES tournaments,
  seed       INTEGER NOT NULL, -- from 1
  member     INTEGER NOT NULL REFERENCES members,
  withdrawn  INTEGER NOT NULL DEFAULT 0,
  PRIMARY KEY (tournament, seed)
) STRICT, WITHOUT ROWID;
CREATE INDEX entrants_by_member ON entrants (member);

-- The matches that have opened. The draw and the standings follow from these.
CREATE TABLE matches (
  tournament INTEGER NOT NULL REFERENCES tournaments,
  high       INTEGER NOT NULL,           -- the better seed, who is the game's player one
  low        INTEGER NOT NULL,
  game       INTEGER NOT NULL,           -- or 0. A game with no result is no longer in the table games.
  decided    INTEGER NOT NULL DEFAULT 0,
  winner     INTEGER NOT NULL DEFAULT 0, -- a seed, or 0
  shots      INTEGER NOT NULL DEFAULT 0, -- the winner's, if they sank the fleet
  PRIMARY KEY (tournament, high, low)
) STRICT, WITHOUT ROWID;

ALTER TABLE games ADD COLUMN tournament INTEGER REFERENCES tournaments;
ALTER TABLE games ADD COLUMN withdrawn INTEGER NOT NULL DEFAULT 0; -- who has left its tournament, counted as in needs

-- The server's, for the games that the owner opens from another process.
ALTER TABLE club ADD COLUMN patience INTEGER NOT NULL DEFAULT 259200000;
