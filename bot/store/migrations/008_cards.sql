-- The day of the announcement before the latest, in case that one came from a wrong clock.
ALTER TABLE announcements ADD COLUMN day_before INTEGER NOT NULL DEFAULT 0;

-- Whether a child or a learner knows the word. Its class may now be several, the main one first.
ALTER TABLE words ADD COLUMN everyday INTEGER NOT NULL DEFAULT 0;
