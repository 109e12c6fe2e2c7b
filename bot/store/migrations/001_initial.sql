-- Times are Unix seconds. Direct messages have the server id 0.

CREATE TABLE fingerprints (
    subject TEXT PRIMARY KEY,
    digest  TEXT NOT NULL
) WITHOUT ROWID;

CREATE TABLE servers (
    id       INTEGER PRIMARY KEY,
    settings TEXT NOT NULL DEFAULT '{}',  -- JSON: only what !config has changed
    left_at  REAL
);

-- The shipped lists. Nothing refers to these rows, so a release can replace them all.
CREATE TABLE words (
    language TEXT NOT NULL,
    word     TEXT NOT NULL,
    class    TEXT NOT NULL,
    tier     TEXT NOT NULL,
    themes   TEXT NOT NULL,
    PRIMARY KEY (language, word)
) WITHOUT ROWID;

CREATE TABLE server_words (
    server_id INTEGER NOT NULL,
    word      TEXT NOT NULL,
    PRIMARY KEY (server_id, word)
) WITHOUT ROWID;

CREATE TABLE banned_words (
    server_id INTEGER NOT NULL,
    word      TEXT NOT NULL,
    PRIMARY KEY (server_id, word)
) WITHOUT ROWID;

CREATE TABLE seen_words (
    recency   INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id INTEGER NOT NULL,
    word      TEXT NOT NULL,
    UNIQUE (server_id, word)
);

CREATE TABLE rounds (
    id          INTEGER PRIMARY KEY,  -- of the message or interaction that started it
    server_id   INTEGER NOT NULL,
    channel_id  INTEGER NOT NULL,
    starter_id  INTEGER NOT NULL,
    game        TEXT NOT NULL,
    options     TEXT NOT NULL,
    setup       TEXT NOT NULL,        -- JSON
    ending      TEXT,
    end_order   INTEGER,              -- 1 for the first round to end in its channel, and so on
    board_id    INTEGER,
    moves_shown INTEGER NOT NULL DEFAULT 0,
    closed      INTEGER NOT NULL DEFAULT 0  -- nothing more will ever be shown
);
CREATE UNIQUE INDEX one_live_round ON rounds (channel_id, game) WHERE ending IS NULL;
CREATE INDEX open_rounds ON rounds (id) WHERE NOT closed;
CREATE INDEX rounds_by_end ON rounds (channel_id, end_order);
CREATE INDEX rounds_by_starter ON rounds (starter_id);
CREATE INDEX rounds_by_server ON rounds (server_id);

CREATE TABLE moves (
    round_id    INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    number      INTEGER NOT NULL,
    event_id    INTEGER UNIQUE,  -- of its message or interaction, so none counts twice
    player_id   INTEGER NOT NULL,
    player_name TEXT NOT NULL,
    move        TEXT NOT NULL,
    answer      TEXT NOT NULL,
    at          REAL NOT NULL,
    PRIMARY KEY (round_id, number)
) WITHOUT ROWID;
CREATE INDEX moves_by_player ON moves (player_id);

CREATE TABLE results (
    round_id  INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    server_id INTEGER NOT NULL,
    game      TEXT NOT NULL,
    points    INTEGER NOT NULL,
    at        REAL NOT NULL,
    PRIMARY KEY (round_id, player_id)
) WITHOUT ROWID;
CREATE INDEX results_by_time ON results (server_id, at);
CREATE INDEX results_by_player ON results (player_id);

-- Running sums of the results, so that a ranking never has to add them up.
CREATE TABLE totals (
    player_id INTEGER NOT NULL,
    server_id INTEGER NOT NULL,
    period    TEXT NOT NULL,  -- 'total', or 'week' or 'month' and its first day
    game      TEXT NOT NULL,  -- or 'all'
    points    INTEGER NOT NULL,
    PRIMARY KEY (player_id, server_id, period, game)
) WITHOUT ROWID;
CREATE INDEX rankings ON totals (server_id, period, game, points DESC);

CREATE TABLE players (
    id          INTEGER NOT NULL,
    server_id   INTEGER NOT NULL,
    name        TEXT NOT NULL,
    rounds      INTEGER NOT NULL,
    wins        INTEGER NOT NULL,
    streak      INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    moves       INTEGER NOT NULL,
    good_moves  INTEGER NOT NULL,
    PRIMARY KEY (id, server_id)
) WITHOUT ROWID;
