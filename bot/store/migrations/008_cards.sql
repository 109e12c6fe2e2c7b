-- The day of the announcement before the latest, in case that one came from a wrong clock.
ALTER TABLE announcements ADD COLUMN day_before INTEGER NOT NULL DEFAULT 0;

-- Whether a child or a learner knows the word. Its class may now be several, the main one first.
ALTER TABLE words ADD COLUMN everyday INTEGER NOT NULL DEFAULT 0;

-- What each try's round is given as its options. It names the rule for the bomb's points.
ALTER TABLE daily_challenges ADD COLUMN options TEXT NOT NULL DEFAULT '';

-- The cards that may still have to be edited. They replace two columns of daily_servers.
CREATE TABLE daily_cards (
    server_id    INTEGER NOT NULL,
    message_id   INTEGER NOT NULL,
    channel_id   INTEGER NOT NULL,
    day          INTEGER NOT NULL,
    is_announced INTEGER NOT NULL,
    PRIMARY KEY (server_id, message_id)
) WITHOUT ROWID;
INSERT INTO daily_cards
    SELECT server_id, card_id, card_channel_id, max(day), 0
    FROM daily_servers JOIN daily_challenges USING (server_id) WHERE card_id GROUP BY server_id;
UPDATE daily_servers SET card_id = NULL, card_channel_id = NULL;
