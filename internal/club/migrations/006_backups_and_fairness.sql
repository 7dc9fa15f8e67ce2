-- The server's --name, which is remembered as its patience is.
ALTER TABLE club ADD COLUMN name TEXT NOT NULL DEFAULT 'The club';

-- 1 from when games are voided until every other game shows its new ratings.
ALTER TABLE club ADD COLUMN recounting INTEGER NOT NULL DEFAULT 0;
UPDATE club SET recounting = EXISTS (SELECT 1 FROM results WHERE unrated = 'the owner has voided it');

-- Whether the pair's limit on rated games lets a battle count. It is settled as the battle begins, and NULL until then.
ALTER TABLE games ADD COLUMN within_limit INTEGER;

-- No battle of a league runs out of time before this.
ALTER TABLE games ADD COLUMN earliest_deadline INTEGER NOT NULL DEFAULT 0;
UPDATE games SET earliest_deadline = ifnull((SELECT max(at) + 2 * patience FROM news, club WHERE text LIKE '{detail} has begun:%'), 0)
  WHERE stage != 'finished' AND tournament IN (SELECT id FROM tournaments WHERE format = 'league');
UPDATE games SET deadline = earliest_deadline WHERE stage = 'battle' AND deadline BETWEEN 1 AND earliest_deadline;

-- The owner has taken this attempt at a daily sea off its board.
ALTER TABLE saved ADD COLUMN voided INTEGER NOT NULL DEFAULT 0;

-- The latest challenge between each pair that was chosen for the webhook, and when.
CREATE TABLE posted_challenges (
  low  INTEGER NOT NULL, -- the lower of the members' ids, or 0 in an open challenge
  high INTEGER NOT NULL,
  item INTEGER NOT NULL, -- of news, which may since have been deleted
  at   INTEGER NOT NULL,
  PRIMARY KEY (low, high)
) STRICT, WITHOUT ROWID;

-- These find a member's latest games, however many they have played.
DROP INDEX games_of_one;
DROP INDEX games_of_two;
CREATE INDEX games_of_one ON games (one, stage, moved);
CREATE INDEX games_of_two ON games (two, stage, moved);
CREATE INDEX saved_by_time ON saved (member, finished, moved);
CREATE INDEX attempts_of_member ON saved (member, attempt) WHERE attempt IS NOT NULL;
