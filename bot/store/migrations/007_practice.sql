-- A word with its capitals, if it has any.
ALTER TABLE list_words ADD COLUMN written TEXT NOT NULL DEFAULT '';

-- A list whose creation was undone after it had been played. It keeps its results, out of sight,
-- until a list of that name is created again.
ALTER TABLE word_lists ADD COLUMN is_undone INTEGER NOT NULL DEFAULT 0;

-- A list's latest edit, for as long as it can be undone.
CREATE TABLE list_edits (
    list_id       INTEGER PRIMARY KEY,
    id            INTEGER NOT NULL,  -- of the request that made it
    is_creation   INTEGER NOT NULL,
    last_position INTEGER NOT NULL,  -- any word past it was added by this edit
    made_at       REAL NOT NULL
);

-- The words that it changed or removed, as they were.
CREATE TABLE list_old_words (
    list_id  INTEGER NOT NULL,
    position INTEGER NOT NULL,
    word     TEXT NOT NULL,
    folded   TEXT NOT NULL,
    letters  INTEGER NOT NULL,
    clue     TEXT NOT NULL,
    written  TEXT NOT NULL,
    PRIMARY KEY (list_id, position)
) WITHOUT ROWID;

-- The words that a member has had in private, since they last started over.
CREATE TABLE list_practice (
    recency   INTEGER PRIMARY KEY AUTOINCREMENT,
    list_id   INTEGER NOT NULL,
    member_id INTEGER NOT NULL,
    word      TEXT NOT NULL,
    tries     INTEGER NOT NULL,
    is_learnt INTEGER NOT NULL,  -- won without a hint
    UNIQUE (list_id, member_id, word)
);
CREATE INDEX list_practice_by_member ON list_practice (member_id);

-- These do not say whether the word was found, so practice starts afresh.
DELETE FROM list_draws WHERE member_id != 0;

-- How each member has fared on each word.
CREATE TABLE list_tries (
    list_id     INTEGER NOT NULL,
    member_id   INTEGER NOT NULL,
    word        TEXT NOT NULL,
    is_practice INTEGER NOT NULL,
    tries       INTEGER NOT NULL,
    found       INTEGER NOT NULL,
    misses      INTEGER NOT NULL,
    hints       INTEGER NOT NULL,
    last_at     REAL NOT NULL,
    PRIMARY KEY (list_id, member_id, word, is_practice)
) WITHOUT ROWID;
CREATE INDEX list_tries_by_member ON list_tries (member_id);

ALTER TABLE list_member_results ADD COLUMN has_finished INTEGER NOT NULL DEFAULT 0;
