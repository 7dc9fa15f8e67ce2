-- The server's --name, which is remembered as its patience is.
ALTER TABLE club ADD COLUMN name TEXT NOT NULL DEFAULT 'The club';

-- 1 from when games are voided until every other game shows its new ratings.
ALTER TABLE club ADD COLUMN recounting INTEGER NOT NULL DEFAULT 0;
UPDATE club SET recounting = EXISTS (SELECT 1 FROM results WHERE unrated = 'the owner has voided it');
