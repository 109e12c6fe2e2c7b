CREATE TABLE exclusions (
    server_id INTEGER NOT NULL,
    member_id INTEGER NOT NULL,
    ends_at   REAL NOT NULL,
    was_told  INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (server_id, member_id)
) WITHOUT ROWID;

-- The shipped bans that a server has lifted.
CREATE TABLE lifted_bans (
    server_id INTEGER NOT NULL,
    word      TEXT NOT NULL,
    PRIMARY KEY (server_id, word)
) WITHOUT ROWID;
