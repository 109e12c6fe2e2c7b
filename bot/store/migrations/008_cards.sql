-- The day of the announcement before the latest, in case that one came from a wrong clock.
ALTER TABLE announcements ADD COLUMN day_before INTEGER NOT NULL DEFAULT 0;
