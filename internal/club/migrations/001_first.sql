-- Times are Unix milliseconds. A released migration is never changed.

CREATE TABLE club (
  code   TEXT NOT NULL,
  secret TEXT NOT NULL,            -- from which the daily seas are drawn
  line   TEXT NOT NULL,            -- the ssh line, with CODE in place of a code
  alive  INTEGER NOT NULL          -- when the server last looked at the deadlines
) STRICT;

CREATE TABLE members (
  id         INTEGER PRIMARY KEY AUTOINCREMENT,
  name       TEXT NOT NULL,
  folded     TEXT UNIQUE,          -- NULL once removed, which frees the name
  joined     INTEGER NOT NULL,
  rating     REAL NOT NULL DEFAULT 1500,
  deviation  REAL NOT NULL DEFAULT 350,
  volatility REAL NOT NULL DEFAULT 0.06,
  games      INTEGER NOT NULL DEFAULT 0,
  wins       INTEGER NOT NULL DEFAULT 0,
  settings   TEXT NOT NULL DEFAULT '{}'
) STRICT;

CREATE TABLE keys (
  fingerprint TEXT PRIMARY KEY,
  member      INTEGER NOT NULL REFERENCES members,
  added       INTEGER NOT NULL
) STRICT;
CREATE INDEX keys_by_member ON keys (member);

CREATE TABLE links (
  member  INTEGER PRIMARY KEY REFERENCES members,
  digest  BLOB NOT NULL UNIQUE,
  expires INTEGER NOT NULL
) STRICT;

-- Challenges, and the games between members that they become.
CREATE TABLE games (
  id       INTEGER PRIMARY KEY AUTOINCREMENT,
  one      INTEGER NOT NULL REFERENCES members,
  two      INTEGER REFERENCES members,      -- NULL in an open challenge
  stage    TEXT NOT NULL CHECK (stage IN ('challenge', 'placing', 'battle', 'finished')),
  needs    INTEGER NOT NULL,                -- whose move it is: 1 for one, plus 2 for two
  hidden   INTEGER NOT NULL DEFAULT 0,      -- who has deleted it from their list, likewise
  volleys  INTEGER NOT NULL DEFAULT 0,
  moved    INTEGER NOT NULL,
  deadline INTEGER NOT NULL,
  rules    TEXT NOT NULL,
  ahead    TEXT NOT NULL DEFAULT '[]',
  record   BLOB NOT NULL
) STRICT;
CREATE INDEX games_of_one ON games (one, stage);
CREATE INDEX games_of_two ON games (two, stage);
CREATE INDEX games_by_stage ON games (stage, moved);

-- A member's games against the computer, of War, and of the daily sea.
CREATE TABLE saved (
  member   INTEGER NOT NULL REFERENCES members,
  id       TEXT NOT NULL,
  finished INTEGER NOT NULL,
  moved    INTEGER NOT NULL,
  attempt  TEXT,                   -- the date, if this is the attempt at a daily sea
  shots    INTEGER NOT NULL,
  record   BLOB NOT NULL,
  PRIMARY KEY (member, id)
) STRICT;
CREATE UNIQUE INDEX attempts ON saved (attempt, member) WHERE attempt IS NOT NULL;

CREATE TABLE cache (
  member INTEGER NOT NULL REFERENCES members,
  digest BLOB NOT NULL,
  data   BLOB NOT NULL,
  UNIQUE (member, digest)
) STRICT;
