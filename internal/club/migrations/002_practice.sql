-- How far each member has come with their practice.
CREATE TABLE practice (
  member INTEGER PRIMARY KEY REFERENCES members,
  data   BLOB NOT NULL
) STRICT;
