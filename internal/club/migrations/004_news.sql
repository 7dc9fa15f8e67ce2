-- What has happened. Names are filled in on reading, so that they are the present ones.
CREATE TABLE news (
  id     INTEGER PRIMARY KEY AUTOINCREMENT,
  at     INTEGER NOT NULL,
  kind   TEXT NOT NULL,
  text   TEXT NOT NULL,     -- with {1} and {2} for the members' names, and {detail}
  detail TEXT NOT NULL,     -- words from a person, or the date of a daily sea
  one    INTEGER NOT NULL,  -- a member, or 0; in a result, the winner
  two    INTEGER NOT NULL,
  game   INTEGER NOT NULL   -- or 0. A game with no result is no longer in the table games.
) STRICT;
CREATE INDEX news_of_game ON news (game, kind);
CREATE INDEX headlines ON news (id) WHERE kind NOT IN ('challenge', 'decline', 'lapse', 'reminder');

-- Whom each item concerns.
CREATE TABLE own_news (
  member INTEGER NOT NULL REFERENCES members,
  item   INTEGER NOT NULL REFERENCES news ON DELETE CASCADE,
  unread INTEGER NOT NULL,
  PRIMARY KEY (member, item)
) STRICT, WITHOUT ROWID;
CREATE INDEX unread_news ON own_news (member, item) WHERE unread;
CREATE INDEX readers_of_item ON own_news (item);

ALTER TABLE club ADD COLUMN posted INTEGER NOT NULL DEFAULT 0; -- the last item that the webhook was sent
ALTER TABLE club ADD COLUMN day TEXT NOT NULL DEFAULT '';      -- whose daily sea is open; earlier winners are news

CREATE INDEX leaders ON members (games >= 5 AND opponents >= 3, rating) WHERE games > 0 AND folded NOTNULL;
