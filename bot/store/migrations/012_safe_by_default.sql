-- This table has one row. Its times are empty until the bot has first connected.
CREATE TABLE uptime (
    connected_at REAL,  -- the latest time at which the bot was connected to Discord
    clock_offset REAL,  -- how far Discord's clock was then ahead of the host's
    checkpoints  INTEGER NOT NULL  -- how often the -wal file has been emptied into the main one
);
INSERT INTO uptime (checkpoints) VALUES (0);

-- Whether the round's starter chose its secret. Such a round is erased with its starter.
ALTER TABLE rounds ADD COLUMN starter_knows INTEGER NOT NULL DEFAULT 0;
UPDATE rounds SET starter_knows = 1
    WHERE game = 'hangman' AND json_valid(setup) AND json_extract(setup, '$.mode') = 'secret';

-- A chosen word that nobody guessed at is never revealed.
UPDATE rounds SET end_order = NULL
    WHERE starter_knows AND NOT EXISTS (SELECT 1 FROM moves WHERE round_id = rounds.id);

-- These are the words of members who have already been forgotten.
DELETE FROM moves WHERE round_id IN (SELECT id FROM rounds WHERE starter_id = 0 AND starter_knows);
DELETE FROM rounds WHERE starter_id = 0 AND starter_knows;

-- A daily sweep now erases the old rounds outside servers.
DELETE FROM agenda WHERE kind = 'old-round';

-- A list whose creation was undone no longer keeps its results.
DELETE FROM list_draws WHERE list_id IN (SELECT id FROM word_lists WHERE is_undone);
DELETE FROM list_practice WHERE list_id IN (SELECT id FROM word_lists WHERE is_undone);
DELETE FROM list_tries WHERE list_id IN (SELECT id FROM word_lists WHERE is_undone);
DELETE FROM list_word_results WHERE list_id IN (SELECT id FROM word_lists WHERE is_undone);
DELETE FROM list_member_results WHERE list_id IN (SELECT id FROM word_lists WHERE is_undone);
DELETE FROM word_lists WHERE is_undone;

-- The clearings of points that have begun and are not finished. Member 0 stands for everyone.
CREATE TABLE pending_clearings (
    server_id INTEGER NOT NULL,
    member_id INTEGER NOT NULL,
    PRIMARY KEY (server_id, member_id)
) WITHOUT ROWID;
