-- These tables lose the columns that nothing reads. SQLite 3.34 can only do that by copying them.

CREATE TABLE new_announcements (
    server_id INTEGER NOT NULL,
    subject   TEXT NOT NULL,
    day       INTEGER NOT NULL,
    marked_at REAL NOT NULL,
    outcome   TEXT,  -- 'posted' or 'refused', once known
    PRIMARY KEY (server_id, subject)
) WITHOUT ROWID;
INSERT INTO new_announcements SELECT server_id, subject, day, marked_at, outcome FROM announcements;
DROP TABLE announcements;
ALTER TABLE new_announcements RENAME TO announcements;

CREATE TABLE new_daily_servers (
    server_id      INTEGER PRIMARY KEY,
    first_open_day INTEGER NOT NULL  -- no time zone brings an earlier one back
);
INSERT INTO new_daily_servers SELECT server_id, first_open_day FROM daily_servers;
DROP TABLE daily_servers;
ALTER TABLE new_daily_servers RENAME TO daily_servers;

CREATE TABLE new_daily_challenges (
    server_id INTEGER NOT NULL,
    day       INTEGER NOT NULL,
    word      TEXT NOT NULL,
    setups    TEXT NOT NULL,  -- JSON, by game
    players   INTEGER NOT NULL DEFAULT 0,  -- how many finished a try, erased members included
    PRIMARY KEY (server_id, day)
) WITHOUT ROWID;
INSERT INTO new_daily_challenges SELECT server_id, day, word, setups, players FROM daily_challenges;
DROP TABLE daily_challenges;
ALTER TABLE new_daily_challenges RENAME TO daily_challenges;

CREATE TABLE new_word_lists (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id INTEGER NOT NULL,
    name      TEXT NOT NULL
);
-- Rounds and buttons refer to lists by id, so the id of an erased list must never come back.
INSERT INTO sqlite_sequence SELECT 'new_word_lists', seq FROM sqlite_sequence WHERE name = 'word_lists';
INSERT INTO new_word_lists SELECT id, server_id, name FROM word_lists;
DROP TABLE word_lists;
ALTER TABLE new_word_lists RENAME TO word_lists;
CREATE INDEX word_lists_by_server ON word_lists (server_id);

-- The words of each list that have come up in its server's channels.
CREATE TABLE new_list_draws (
    recency INTEGER PRIMARY KEY AUTOINCREMENT,
    list_id INTEGER NOT NULL,
    word    TEXT NOT NULL,
    lap     INTEGER NOT NULL,  -- how many times the list had been gone through
    UNIQUE (list_id, word)
);
INSERT INTO new_list_draws SELECT recency, list_id, word, lap FROM list_draws;
DROP TABLE list_draws;
ALTER TABLE new_list_draws RENAME TO list_draws;
CREATE INDEX list_draws_by_age ON list_draws (list_id, lap);

CREATE TABLE new_list_member_results (
    list_id   INTEGER NOT NULL,
    member_id INTEGER NOT NULL,
    name      TEXT NOT NULL,
    played    INTEGER NOT NULL,
    found     INTEGER NOT NULL,
    misses    INTEGER NOT NULL,
    PRIMARY KEY (list_id, member_id)
) WITHOUT ROWID;
INSERT INTO new_list_member_results
    SELECT list_id, member_id, name, played, found, misses FROM list_member_results;
DROP TABLE list_member_results;
ALTER TABLE new_list_member_results RENAME TO list_member_results;
CREATE INDEX list_results_by_member ON list_member_results (member_id);

DELETE FROM fingerprints WHERE subject = 'future dates';
