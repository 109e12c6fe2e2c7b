-- fold() and count_letters() are the bot's own functions: see bot/store/files.py.

CREATE TABLE word_lists (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id INTEGER NOT NULL,
    name      TEXT NOT NULL
);
CREATE INDEX word_lists_by_server ON word_lists (server_id);

CREATE TABLE list_words (
    list_id  INTEGER NOT NULL,
    position INTEGER NOT NULL,  -- in the order of adding, so that a draw can start anywhere
    word     TEXT NOT NULL,
    folded   TEXT NOT NULL,
    letters  INTEGER NOT NULL,
    clue     TEXT NOT NULL,
    PRIMARY KEY (list_id, position)
) WITHOUT ROWID;
CREATE UNIQUE INDEX list_words_by_word ON list_words (list_id, word);

-- The words that have come up: for the server (member 0), and for each member in private.
CREATE TABLE list_draws (
    recency   INTEGER PRIMARY KEY AUTOINCREMENT,
    list_id   INTEGER NOT NULL,
    member_id INTEGER NOT NULL,
    word      TEXT NOT NULL,
    lap       INTEGER NOT NULL,  -- how many times the list had been gone through
    UNIQUE (list_id, member_id, word)
);
CREATE INDEX list_draws_by_age ON list_draws (list_id, member_id, lap);
CREATE INDEX list_draws_by_member ON list_draws (member_id);

CREATE TABLE list_word_results (
    list_id INTEGER NOT NULL,
    word    TEXT NOT NULL,
    played  INTEGER NOT NULL,
    found   INTEGER NOT NULL,
    misses  INTEGER NOT NULL,
    PRIMARY KEY (list_id, word)
) WITHOUT ROWID;

CREATE TABLE list_member_results (
    list_id   INTEGER NOT NULL,
    member_id INTEGER NOT NULL,
    name      TEXT NOT NULL,
    played    INTEGER NOT NULL,
    found     INTEGER NOT NULL,
    misses    INTEGER NOT NULL,
    PRIMARY KEY (list_id, member_id)
) WITHOUT ROWID;
CREATE INDEX list_results_by_member ON list_member_results (member_id);

INSERT INTO word_lists (server_id, name) SELECT DISTINCT server_id, 'serveur' FROM server_words;
INSERT INTO list_words (list_id, position, word, folded, letters, clue)
SELECT id, row_number() OVER (PARTITION BY id ORDER BY word), word, fold(word), count_letters(word), ''
FROM server_words JOIN word_lists USING (server_id);
INSERT INTO list_draws (list_id, member_id, word, lap)
SELECT id, 0, word, 0
FROM seen_words JOIN server_words USING (server_id, word) JOIN word_lists USING (server_id)
ORDER BY recency;
DROP TABLE server_words;

-- So that a member can be asked for by name.
ALTER TABLE players ADD COLUMN folded_name TEXT NOT NULL DEFAULT '';
UPDATE players SET folded_name = fold(name);
CREATE INDEX players_by_name ON players (server_id, folded_name);
