-- Format 1, as the bot wrote it on the loopback Discord, less all but a few dictionary words.
BEGIN TRANSACTION;
CREATE TABLE banned_words (
    server_id INTEGER NOT NULL,
    word      TEXT NOT NULL,
    PRIMARY KEY (server_id, word)
) WITHOUT ROWID;
INSERT INTO "banned_words" VALUES(4194304,'guerre');
CREATE TABLE fingerprints (
    subject TEXT PRIMARY KEY,
    digest  TEXT NOT NULL
) WITHOUT ROWID;
INSERT INTO "fingerprints" VALUES('slash commands','an earlier release');
INSERT INTO "fingerprints" VALUES('words en','an earlier release');
INSERT INTO "fingerprints" VALUES('words fr','an earlier release');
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
INSERT INTO "moves" VALUES(1585848823555555340,1,1585848823555555342,3,'user3','3 2','found',1.79816622461106491092e+09);
INSERT INTO "moves" VALUES(1585848823555555344,1,1585848823555555346,2,'user2','marché','hit',1.79816622679254794125e+09);
INSERT INTO "moves" VALUES(1585848823555555348,1,1585848823555555366,3,'user3','e','hit',1.79816622797169303887e+09);
INSERT INTO "moves" VALUES(1585848823555555348,2,1585848823555555379,3,'user3','e','repeat',1.79816622906619501113e+09);
INSERT INTO "moves" VALUES(1585848823555555348,3,1585848823555555386,4,'user4','?','hint a',1798166230.16662);
INSERT INTO "moves" VALUES(1585848823555555349,1,1585848823555555368,3,'user3','a','hit',1.79816622797393798824e+09);
INSERT INTO "moves" VALUES(1585848823555555350,1,1585848823555555356,3,'user3','i','hit',1.79816622791275501254e+09);
INSERT INTO "moves" VALUES(1585848823555555350,2,1585848823555555370,3,'user3','patate','miss',1.79816622901499295235e+09);
INSERT INTO "moves" VALUES(1585848823555555351,1,1585848823555555358,3,'user3','e','miss africain',1.79816622792548203467e+09);
INSERT INTO "moves" VALUES(1585848823555555351,2,1585848823555555372,4,'user4','a','miss bouillon',1.79816622902173209189e+09);
INSERT INTO "moves" VALUES(1585848823555555352,1,1585848823555555360,3,'user3','20 30','DL',1.79816622794290089607e+09);
INSERT INTO "moves" VALUES(1585848823555555352,2,1585848823555555375,3,'user3','99 99','outside',1.79816622903311896328e+09);
INSERT INTO "moves" VALUES(1585848823555555353,1,1585848823555555362,3,'user3','50 50','UL',1798166227.9452);
INSERT INTO "moves" VALUES(1585848823555555354,1,1585848823555555364,3,'user3','10 10','warmer',1.79816622795382690435e+09);
INSERT INTO "moves" VALUES(1585848823555555354,2,1585848823555555377,3,'user3','0 0','colder',1798166229.05635);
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
INSERT INTO "players" VALUES(2,4194304,'user2',1,1,1,1,1,1);
INSERT INTO "players" VALUES(3,4194304,'user3',1,1,1,1,1,1);
CREATE TABLE results (
    round_id  INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    server_id INTEGER NOT NULL,
    game      TEXT NOT NULL,
    points    INTEGER NOT NULL,
    at        REAL NOT NULL,
    PRIMARY KEY (round_id, player_id)
) WITHOUT ROWID;
INSERT INTO "results" VALUES(1585848823555555340,3,4194304,'hunt',4,1.79816622461106491092e+09);
INSERT INTO "results" VALUES(1585848823555555344,2,4194304,'hangman',8,1.79816622679254794125e+09);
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
INSERT INTO "rounds" VALUES(1585848823555555340,4194304,8,2,'hunt','4 4 5 0 0','{"width": 4, "height": 4, "jumps": 5, "start": [0, 0], "bomb": [3, 2], "par": 2, "warm": false, "expert": false}','won',1,1585848823555555343,1,1);
INSERT INTO "rounds" VALUES(1585848823555555344,4194304,8,2,'hangman','easy','{"word": "march\u00e9", "language": "fr", "mode": "dictionary", "tier": "easy", "theme": null, "ranked": true}','won',2,1585848823555555347,1,1);
INSERT INTO "rounds" VALUES(1585848823555555348,4194304,1,2,'hangman','animals','{"word": "aigle", "language": "fr", "mode": "dictionary", "tier": "medium", "theme": "animals", "ranked": true}',NULL,NULL,1585848823555555387,3,0);
INSERT INTO "rounds" VALUES(1585848823555555349,4194304,2,2,'hangman','server','{"word": "sac \u00e0 dos", "language": "fr", "mode": "server", "tier": "medium", "theme": null, "ranked": false}',NULL,NULL,1585848823555555380,1,0);
INSERT INTO "rounds" VALUES(1585848823555555350,4194304,3,2,'hangman','secret','{"word": "presqu''\u00eele", "language": "fr", "mode": "secret", "tier": "medium", "theme": null, "ranked": false}',NULL,NULL,1585848823555555381,2,0);
INSERT INTO "rounds" VALUES(1585848823555555351,4194304,4,2,'hangman','evil','{"word": "cin\u00e9aste", "language": "fr", "mode": "evil", "tier": "hard", "theme": null, "ranked": true}',NULL,NULL,1585848823555555382,2,0);
INSERT INTO "rounds" VALUES(1585848823555555352,4194304,5,5,'hunt','40 60 14 6 6','{"width": 40, "height": 60, "jumps": 14, "start": [6, 6], "bomb": [1, 49], "par": 6, "warm": false, "expert": false}',NULL,NULL,1585848823555555383,2,0);
INSERT INTO "rounds" VALUES(1585848823555555353,4194304,6,5,'hunt','100 100 expert','{"width": 100, "height": 100, "jumps": 14, "start": [7, 91], "bomb": [21, 6], "par": 7, "warm": false, "expert": true}',NULL,NULL,1585848823555555374,1,0);
INSERT INTO "rounds" VALUES(1585848823555555354,4194304,7,5,'hunt','20 20 30 0 0 warm','{"width": 20, "height": 20, "jumps": 30, "start": [0, 0], "bomb": [16, 15], "par": 9, "warm": true, "expert": false}',NULL,NULL,1585848823555555384,2,0);
CREATE TABLE seen_words (
    recency   INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id INTEGER NOT NULL,
    word      TEXT NOT NULL,
    UNIQUE (server_id, word)
);
INSERT INTO "seen_words" VALUES(1,4194304,'marché');
INSERT INTO "seen_words" VALUES(2,4194304,'aigle');
INSERT INTO "seen_words" VALUES(3,4194304,'sac à dos');
CREATE TABLE server_words (
    server_id INTEGER NOT NULL,
    word      TEXT NOT NULL,
    PRIMARY KEY (server_id, word)
) WITHOUT ROWID;
INSERT INTO "server_words" VALUES(4194304,'cartable');
INSERT INTO "server_words" VALUES(4194304,'sac à dos');
CREATE TABLE servers (
    id       INTEGER PRIMARY KEY,
    settings TEXT NOT NULL DEFAULT '{}',  -- JSON: only what !config has changed
    left_at  REAL
);
INSERT INTO "servers" VALUES(4194304,'{"longest_word":25,"idle_minutes":30,"timezone":"America/Toronto","channels":[1,2,3,4,5,6,7,8,9],"prefix":"?"}',NULL);
CREATE TABLE totals (
    player_id INTEGER NOT NULL,
    server_id INTEGER NOT NULL,
    period    TEXT NOT NULL,  -- 'total', or 'week' or 'month' and its first day
    game      TEXT NOT NULL,  -- or 'all'
    points    INTEGER NOT NULL,
    PRIMARY KEY (player_id, server_id, period, game)
) WITHOUT ROWID;
INSERT INTO "totals" VALUES(2,4194304,'month 2026-12-01','all',8);
INSERT INTO "totals" VALUES(3,4194304,'month 2026-12-01','all',4);
INSERT INTO "totals" VALUES(2,4194304,'month 2026-12-01','hangman',8);
INSERT INTO "totals" VALUES(3,4194304,'month 2026-12-01','hunt',4);
INSERT INTO "totals" VALUES(2,4194304,'total','all',8);
INSERT INTO "totals" VALUES(3,4194304,'total','all',4);
INSERT INTO "totals" VALUES(2,4194304,'total','hangman',8);
INSERT INTO "totals" VALUES(3,4194304,'total','hunt',4);
INSERT INTO "totals" VALUES(2,4194304,'week 2026-12-21','all',8);
INSERT INTO "totals" VALUES(3,4194304,'week 2026-12-21','all',4);
INSERT INTO "totals" VALUES(2,4194304,'week 2026-12-21','hangman',8);
INSERT INTO "totals" VALUES(3,4194304,'week 2026-12-21','hunt',4);
CREATE TABLE words (
    language TEXT NOT NULL,
    word     TEXT NOT NULL,
    class    TEXT NOT NULL,
    tier     TEXT NOT NULL,
    themes   TEXT NOT NULL,
    PRIMARY KEY (language, word)
) WITHOUT ROWID;
INSERT INTO "words" VALUES('en','cat','noun','medium','animals');
INSERT INTO "words" VALUES('en','chat','verb','medium','');
INSERT INTO "words" VALUES('fr','chat','noun','medium','animals');
CREATE UNIQUE INDEX one_live_round ON rounds (channel_id, game) WHERE ending IS NULL;
CREATE INDEX open_rounds ON rounds (id) WHERE NOT closed;
CREATE INDEX rounds_by_end ON rounds (channel_id, end_order);
CREATE INDEX rounds_by_starter ON rounds (starter_id);
CREATE INDEX rounds_by_server ON rounds (server_id);
CREATE INDEX moves_by_player ON moves (player_id);
CREATE INDEX results_by_time ON results (server_id, at);
CREATE INDEX results_by_player ON results (player_id);
CREATE INDEX rankings ON totals (server_id, period, game, points DESC);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('seen_words',3);
COMMIT;
PRAGMA user_version = 1;
