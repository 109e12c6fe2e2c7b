-- A private round has no channel (0). Its seat is its owner's, for some purpose.
ALTER TABLE rounds ADD COLUMN owner_id INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rounds ADD COLUMN purpose TEXT NOT NULL DEFAULT '';
ALTER TABLE rounds ADD COLUMN starter_name TEXT NOT NULL DEFAULT '';
DROP INDEX one_live_round;
CREATE UNIQUE INDEX one_live_round ON rounds (channel_id, game, server_id, owner_id, purpose)
    WHERE ending IS NULL;

-- What is to be done at some time. `key` means something to whoever handles that kind.
CREATE TABLE agenda (
    kind      TEXT NOT NULL,
    key       INTEGER NOT NULL,
    server_id INTEGER NOT NULL,
    due_at    REAL NOT NULL,
    PRIMARY KEY (kind, key)
) WITHOUT ROWID;
CREATE INDEX agenda_by_time ON agenda (due_at);

-- Below, a day is the ordinal of a date in the server's time zone.

-- The latest announcement of each subject.
CREATE TABLE announcements (
    server_id INTEGER NOT NULL,
    subject   TEXT NOT NULL,
    day       INTEGER NOT NULL,
    marked_at REAL NOT NULL,
    outcome   TEXT,  -- 'posted' or 'refused', once known
    PRIMARY KEY (server_id, subject)
) WITHOUT ROWID;

CREATE TABLE daily_servers (
    server_id       INTEGER PRIMARY KEY,
    first_open_day  INTEGER NOT NULL,  -- no clock or time zone brings an earlier one back
    card_channel_id INTEGER,
    card_id         INTEGER
);

CREATE TABLE daily_challenges (
    server_id INTEGER NOT NULL,
    day       INTEGER NOT NULL,
    word      TEXT NOT NULL,
    setups    TEXT NOT NULL,  -- JSON, by game
    PRIMARY KEY (server_id, day)
) WITHOUT ROWID;

-- Today's tries. Erasure leaves only the first four columns.
CREATE TABLE daily_tries (
    server_id INTEGER NOT NULL,
    day       INTEGER NOT NULL,
    game      TEXT NOT NULL,
    member_id INTEGER NOT NULL,
    round_id  INTEGER,
    name      TEXT,
    points    INTEGER,
    squares   TEXT,
    ended_at  REAL,
    PRIMARY KEY (server_id, day, game, member_id)
) WITHOUT ROWID;
CREATE INDEX daily_tries_by_member ON daily_tries (member_id);

CREATE TABLE daily_streaks (
    member_id  INTEGER NOT NULL,
    server_id  INTEGER NOT NULL,
    won_day    INTEGER NOT NULL,
    holds_till INTEGER NOT NULL,  -- the last day on which a win still extends it
    length     INTEGER NOT NULL,
    best       INTEGER NOT NULL,
    PRIMARY KEY (member_id, server_id)
) WITHOUT ROWID;
CREATE INDEX daily_streaks_by_server ON daily_streaks (server_id, holds_till);
