-- The games between members that have a winner, in the order in which they ended.
-- The ratings follow from the rated ones.
CREATE TABLE results (
  serial        INTEGER PRIMARY KEY,
  game          INTEGER NOT NULL UNIQUE REFERENCES games,
  winner        INTEGER NOT NULL REFERENCES members,
  loser         INTEGER NOT NULL REFERENCES members,
  at            INTEGER NOT NULL,
  ending        TEXT NOT NULL CHECK (ending IN ('sunk', 'resigned', 'time', 'left')),
  unrated       TEXT NOT NULL DEFAULT '',   -- why, in words; empty if the game is rated
  ages          INTEGER NOT NULL DEFAULT 1, -- 0 if it was rated before deviations grew with absence
  winner_before REAL NOT NULL DEFAULT 0,
  winner_after  REAL NOT NULL DEFAULT 0,
  loser_before  REAL NOT NULL DEFAULT 0,
  loser_after   REAL NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX results_of_winner ON results (winner, loser);
CREATE INDEX results_of_loser ON results (loser);

ALTER TABLE members ADD COLUMN opponents  INTEGER NOT NULL DEFAULT 0; -- in rated games
ALTER TABLE members ADD COLUMN last_rated INTEGER NOT NULL DEFAULT 0;
ALTER TABLE members ADD COLUMN voided     INTEGER NOT NULL DEFAULT 0; -- removed, and none of their games is rated

-- The keys of removed members, which cannot join an open club without its code.
CREATE TABLE banned (fingerprint TEXT PRIMARY KEY) STRICT;

ALTER TABLE members ADD COLUMN skeleton TEXT NOT NULL DEFAULT ''; -- how the name looks; older names may share one
CREATE INDEX members_by_skeleton ON members (skeleton);

-- The names that members have given up, by a rename or by being removed.
CREATE TABLE former_names (
  serial   INTEGER PRIMARY KEY,
  member   INTEGER NOT NULL REFERENCES members,
  name     TEXT NOT NULL,
  folded   TEXT NOT NULL,
  skeleton TEXT NOT NULL,
  at       INTEGER NOT NULL,
  unshown  INTEGER NOT NULL -- a rename that no sweep has seen yet
) STRICT;
CREATE INDEX former_names_by_member ON former_names (member);
CREATE INDEX former_names_by_folded ON former_names (folded);
CREATE INDEX former_names_by_skeleton ON former_names (skeleton);
CREATE INDEX unshown_renames ON former_names (serial) WHERE unshown;

-- An index of every game by its stage drew queries away from the member's own.
DROP INDEX games_by_stage;
CREATE INDEX games_to_watch ON games (moved) WHERE stage = 'battle';
CREATE INDEX games_by_deadline ON games (deadline) WHERE stage IN ('challenge', 'placing', 'battle');
