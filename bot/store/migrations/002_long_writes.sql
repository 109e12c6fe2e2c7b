-- Long writes go in short batches. These rows say what is left to do after a kill.

CREATE TABLE pending_erasures (
    member_id INTEGER PRIMARY KEY
);

-- A server's weeks and months, being counted again in a new time zone.
CREATE TABLE pending_recounts (
    server_id INTEGER PRIMARY KEY,
    done_up_to INTEGER NOT NULL  -- a player's id
);

CREATE INDEX players_by_server ON players (server_id, id);

-- Boards that have been replaced, and are still to be deleted.
CREATE TABLE old_boards (
    message_id INTEGER PRIMARY KEY,
    server_id  INTEGER NOT NULL,
    channel_id INTEGER NOT NULL
);
