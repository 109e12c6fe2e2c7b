-- A member's points of the day are added up at the end of each round.
DROP INDEX results_by_player;
CREATE INDEX results_by_player ON results (player_id, server_id, at);

CREATE TABLE matches (
    id           INTEGER PRIMARY KEY,  -- its first round's
    server_id    INTEGER NOT NULL,
    channel_id   INTEGER NOT NULL,
    starter_id   INTEGER NOT NULL,
    starter_name TEXT NOT NULL,
    game         TEXT NOT NULL,
    options      TEXT NOT NULL,
    length       INTEGER NOT NULL,  -- in rounds
    is_over      INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX running_matches ON matches (id) WHERE NOT is_over;
CREATE INDEX matches_by_server ON matches (server_id);
CREATE INDEX matches_by_starter ON matches (starter_id);

CREATE TABLE match_rounds (
    round_id INTEGER PRIMARY KEY,
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    UNIQUE (match_id, number)
);

CREATE TABLE match_points (
    match_id  INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    number    INTEGER NOT NULL,
    member_id INTEGER NOT NULL,
    name      TEXT NOT NULL,
    points    INTEGER NOT NULL,
    PRIMARY KEY (match_id, number, member_id)
) WITHOUT ROWID;
CREATE INDEX match_points_by_member ON match_points (member_id);
