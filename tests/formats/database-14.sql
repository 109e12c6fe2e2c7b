-- Format 14: the dump of format 11, as version 1.4.0 migrates it. Without the shipped words.
BEGIN TRANSACTION;
CREATE TABLE agenda (
    kind      TEXT NOT NULL,
    key       INTEGER NOT NULL,
    server_id INTEGER NOT NULL,
    due_at    REAL NOT NULL,
    PRIMARY KEY (kind, key)
) WITHOUT ROWID;
INSERT INTO "agenda" VALUES('daily-midnight',8388608,8388608,1798239600.0);
CREATE TABLE "announcements" (
    server_id INTEGER NOT NULL,
    subject   TEXT NOT NULL,
    day       INTEGER NOT NULL,
    marked_at REAL NOT NULL,
    outcome   TEXT,  -- 'posted' or 'refused', once known
    PRIMARY KEY (server_id, subject)
) WITHOUT ROWID;
CREATE TABLE banned_words (
    server_id INTEGER NOT NULL,
    word      TEXT NOT NULL,
    PRIMARY KEY (server_id, word)
) WITHOUT ROWID;
INSERT INTO "banned_words" VALUES(4194304,'guerre');
INSERT INTO "banned_words" VALUES(8388608,'guerre');
CREATE TABLE "daily_cards" (
    server_id  INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    day        INTEGER NOT NULL,
    PRIMARY KEY (server_id, message_id)
) WITHOUT ROWID;
CREATE TABLE "daily_challenges" (
    server_id INTEGER NOT NULL,
    day       INTEGER NOT NULL,
    word      TEXT NOT NULL,
    setups    TEXT NOT NULL,  -- JSON, by game
    players   INTEGER NOT NULL DEFAULT 0,  -- how many finished a try, erased members included
    PRIMARY KEY (server_id, day)
) WITHOUT ROWID;
INSERT INTO "daily_challenges" VALUES(8388608,739975,'affranchi','{"hangman": {"word": "affranchi", "language": "fr", "mode": "dictionary", "tier": "hard", "theme": null, "ranked": false}, "hunt": {"width": 40, "height": 38, "jumps": 15, "start": [22, 4], "bomb": [31, 29], "par": 11, "warm": true, "expert": false}}',1);
CREATE TABLE daily_reminders (
    member_id  INTEGER NOT NULL,
    server_id  INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,            -- where the member last played, and where the link leads
    direct_id  INTEGER NOT NULL,            -- the channel of their direct messages
    sent_day   INTEGER NOT NULL DEFAULT 0,  -- of the latest reminder
    unheeded   INTEGER NOT NULL DEFAULT 0,  -- how many have been sent since they last played
    PRIMARY KEY (server_id, member_id)
) WITHOUT ROWID;
CREATE TABLE "daily_servers" (
    server_id      INTEGER PRIMARY KEY,
    first_open_day INTEGER NOT NULL  -- no time zone brings an earlier one back
);
INSERT INTO "daily_servers" VALUES(8388608,739975);
CREATE TABLE daily_streaks (
    member_id  INTEGER NOT NULL,
    server_id  INTEGER NOT NULL,
    won_day    INTEGER NOT NULL,
    holds_till INTEGER NOT NULL,  -- the last day on which a win still extends it
    length     INTEGER NOT NULL,
    best       INTEGER NOT NULL,
    PRIMARY KEY (member_id, server_id)
) WITHOUT ROWID;
INSERT INTO "daily_streaks" VALUES(0,8388608,739975,739976,1,1);
INSERT INTO "daily_streaks" VALUES(3,8388608,739975,739976,1,1);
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
INSERT INTO "daily_tries" VALUES(8388608,739975,'hangman',3,1585957882308853774,'user3',14,'🟩',1.79819223214890098572e+09);
CREATE TABLE exclusions (
    server_id INTEGER NOT NULL,
    member_id INTEGER NOT NULL,
    ends_at   REAL NOT NULL,
    was_told  INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (server_id, member_id)
) WITHOUT ROWID;
CREATE TABLE fingerprints (
    subject TEXT PRIMARY KEY,
    digest  TEXT NOT NULL
) WITHOUT ROWID;
CREATE TABLE greeted_servers (server_id INTEGER PRIMARY KEY);
INSERT INTO "greeted_servers" VALUES(4194304);
INSERT INTO "greeted_servers" VALUES(8388608);
CREATE TABLE lifted_bans (
    server_id INTEGER NOT NULL,
    word      TEXT NOT NULL,
    PRIMARY KEY (server_id, word)
) WITHOUT ROWID;
CREATE TABLE "list_draws" (
    recency INTEGER PRIMARY KEY AUTOINCREMENT,
    list_id INTEGER NOT NULL,
    word    TEXT NOT NULL,
    lap     INTEGER NOT NULL,  -- how many times the list had been gone through
    UNIQUE (list_id, word)
);
INSERT INTO "list_draws" VALUES(1,1,'sac à dos',0);
INSERT INTO "list_draws" VALUES(4,2,'magma',1);
CREATE TABLE list_edits (
    list_id       INTEGER PRIMARY KEY,
    id            INTEGER NOT NULL,  -- of the request that made it
    is_creation   INTEGER NOT NULL,
    last_position INTEGER NOT NULL,  -- any word past it was added by this edit
    made_at       REAL NOT NULL
);
CREATE TABLE "list_member_results" (
    list_id   INTEGER NOT NULL,
    member_id INTEGER NOT NULL,
    name      TEXT NOT NULL,
    played    INTEGER NOT NULL,
    found     INTEGER NOT NULL,
    misses    INTEGER NOT NULL,
    PRIMARY KEY (list_id, member_id)
) WITHOUT ROWID;
INSERT INTO "list_member_results" VALUES(2,3,'user3',1,1,0);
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
CREATE TABLE list_practice (
    recency   INTEGER PRIMARY KEY AUTOINCREMENT,
    list_id   INTEGER NOT NULL,
    member_id INTEGER NOT NULL,
    word      TEXT NOT NULL,
    tries     INTEGER NOT NULL,
    is_learnt INTEGER NOT NULL,  -- won without a hint
    UNIQUE (list_id, member_id, word)
);
CREATE TABLE list_tries (
    list_id     INTEGER NOT NULL,
    member_id   INTEGER NOT NULL,
    word        TEXT NOT NULL,
    is_practice INTEGER NOT NULL,
    tries       INTEGER NOT NULL,
    found       INTEGER NOT NULL,
    misses      INTEGER NOT NULL,
    hints       INTEGER NOT NULL,
    last_at     REAL NOT NULL, is_learnt INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (list_id, member_id, word, is_practice)
) WITHOUT ROWID;
CREATE TABLE list_word_results (
    list_id INTEGER NOT NULL,
    word    TEXT NOT NULL,
    played  INTEGER NOT NULL,
    found   INTEGER NOT NULL,
    misses  INTEGER NOT NULL,
    PRIMARY KEY (list_id, word)
) WITHOUT ROWID;
INSERT INTO "list_word_results" VALUES(2,'magma',1,1,0);
CREATE TABLE list_words (
    list_id  INTEGER NOT NULL,
    position INTEGER NOT NULL,  -- in the order of adding, so that a draw can start anywhere
    word     TEXT NOT NULL,
    folded   TEXT NOT NULL,
    letters  INTEGER NOT NULL,
    clue     TEXT NOT NULL, written TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (list_id, position)
) WITHOUT ROWID;
INSERT INTO "list_words" VALUES(1,1,'cartable','cartable',8,'','');
INSERT INTO "list_words" VALUES(1,2,'sac à dos','sac a dos',7,'','');
INSERT INTO "list_words" VALUES(2,1,'magma','magma',5,'roche','');
CREATE TABLE match_points (
    match_id  INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    number    INTEGER NOT NULL,
    member_id INTEGER NOT NULL,
    name      TEXT NOT NULL,
    points    INTEGER NOT NULL,
    PRIMARY KEY (match_id, number, member_id)
) WITHOUT ROWID;
INSERT INTO "match_points" VALUES(1585957882308853766,1,3,'user3',11);
CREATE TABLE match_rounds (
    round_id INTEGER PRIMARY KEY,
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    UNIQUE (match_id, number)
);
INSERT INTO "match_rounds" VALUES(1585957882308853766,1585957882308853766,1);
INSERT INTO "match_rounds" VALUES(1585957923249455103,1585957882308853766,2);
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
INSERT INTO "matches" VALUES(1585957882308853766,8388608,21,2,'user2','hangman','volcans',2,0);
CREATE TABLE moves (
    round_id    INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    number      INTEGER NOT NULL,
    event_id    INTEGER UNIQUE,  -- of its message or interaction, so none counts twice
    player_id   INTEGER NOT NULL,
    player_name TEXT NOT NULL,
    move        TEXT NOT NULL,
    answer      TEXT NOT NULL,
    at          REAL NOT NULL, is_cleared INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (round_id, number)
) WITHOUT ROWID;
INSERT INTO "moves" VALUES(1585848823555555340,1,1585848823555555342,3,'user3','3 2','found',1.79816622461106491092e+09,0);
INSERT INTO "moves" VALUES(1585848823555555344,1,1585848823555555346,2,'user2','marché','hit',1.79816622679254794125e+09,0);
INSERT INTO "moves" VALUES(1585848823555555348,1,1585848823555555366,3,'user3','e','hit',1.79816622797169303887e+09,0);
INSERT INTO "moves" VALUES(1585848823555555348,2,1585848823555555379,3,'user3','e','repeat',1.79816622906619501113e+09,0);
INSERT INTO "moves" VALUES(1585848823555555348,3,1585848823555555386,4,'user4','?','hint a',1798166230.16662,0);
INSERT INTO "moves" VALUES(1585848823555555349,1,1585848823555555368,3,'user3','a','hit',1.79816622797393798824e+09,0);
INSERT INTO "moves" VALUES(1585848823555555350,1,1585848823555555356,3,'user3','i','hit',1.79816622791275501254e+09,0);
INSERT INTO "moves" VALUES(1585848823555555350,2,1585848823555555370,3,'user3','patate','miss',1.79816622901499295235e+09,0);
INSERT INTO "moves" VALUES(1585848823555555351,1,1585848823555555358,3,'user3','e','miss africain',1.79816622792548203467e+09,0);
INSERT INTO "moves" VALUES(1585848823555555351,2,1585848823555555372,4,'user4','a','miss bouillon',1.79816622902173209189e+09,0);
INSERT INTO "moves" VALUES(1585848823555555352,1,1585848823555555360,3,'user3','20 30','DL',1.79816622794290089607e+09,0);
INSERT INTO "moves" VALUES(1585848823555555352,2,1585848823555555375,3,'user3','99 99','outside',1.79816622903311896328e+09,0);
INSERT INTO "moves" VALUES(1585848823555555353,1,1585848823555555362,3,'user3','50 50','UL',1798166227.9452,0);
INSERT INTO "moves" VALUES(1585848823555555354,1,1585848823555555364,3,'user3','10 10','warmer',1.79816622795382690435e+09,0);
INSERT INTO "moves" VALUES(1585848823555555354,2,1585848823555555377,3,'user3','0 0','colder',1798166229.05635,0);
INSERT INTO "moves" VALUES(1585957882308853766,1,1585957882308853768,3,'user3','magma','hit',1798192229.56895,0);
INSERT INTO "moves" VALUES(1585957882308853770,1,1585957882308853772,4,'user4','m','hit',1.79819223114261293413e+09,0);
INSERT INTO "moves" VALUES(1585957882308853774,1,1585957882308853776,3,'user3','affranchi','hit',1.79819223214802694325e+09,0);
CREATE TABLE old_boards (
    message_id INTEGER PRIMARY KEY,
    server_id  INTEGER NOT NULL,
    channel_id INTEGER NOT NULL
);
CREATE TABLE pending_clearings (
    server_id INTEGER NOT NULL,
    member_id INTEGER NOT NULL,
    PRIMARY KEY (server_id, member_id)
) WITHOUT ROWID;
CREATE TABLE pending_erasures (
    member_id INTEGER PRIMARY KEY
);
CREATE TABLE pending_recounts (
    server_id INTEGER PRIMARY KEY,
    done_up_to INTEGER NOT NULL  -- a player's id
);
CREATE TABLE players (
    id          INTEGER NOT NULL,
    server_id   INTEGER NOT NULL,
    name        TEXT NOT NULL,
    rounds      INTEGER NOT NULL,
    wins        INTEGER NOT NULL,
    streak      INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    moves       INTEGER NOT NULL,
    good_moves  INTEGER NOT NULL, folded_name TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (id, server_id)
) WITHOUT ROWID;
INSERT INTO "players" VALUES(2,4194304,'user2',1,1,1,1,1,1,'user2');
INSERT INTO "players" VALUES(3,4194304,'user3',1,1,1,1,1,1,'user3');
INSERT INTO "players" VALUES(3,8388608,'user3',0,0,0,0,0,0,'user3');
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
INSERT INTO "results" VALUES(1585957882308853774,3,8388608,'daily',14,1.79819223214950609209e+09);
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
, owner_id INTEGER NOT NULL DEFAULT 0, purpose TEXT NOT NULL DEFAULT '', starter_name TEXT NOT NULL DEFAULT '', language TEXT, starter_knows INTEGER NOT NULL DEFAULT 0);
INSERT INTO "rounds" VALUES(1585848823555555340,4194304,8,2,'hunt','4 4 5 0 0','{"width": 4, "height": 4, "jumps": 5, "start": [0, 0], "bomb": [3, 2], "par": 2, "warm": false, "expert": false}','won',1,1585848823555555343,1,1,0,'','',NULL,0);
INSERT INTO "rounds" VALUES(1585848823555555344,4194304,8,2,'hangman','easy','{"word": "march\u00e9", "language": "fr", "mode": "dictionary", "tier": "easy", "theme": null, "ranked": true}','won',2,1585848823555555347,1,1,0,'','',NULL,0);
INSERT INTO "rounds" VALUES(1585848823555555348,4194304,1,2,'hangman','animals','{"word": "aigle", "language": "fr", "mode": "dictionary", "tier": "medium", "theme": "animals", "ranked": true}',NULL,NULL,1585848823555555387,3,0,0,'','',NULL,0);
INSERT INTO "rounds" VALUES(1585848823555555349,4194304,2,2,'hangman','server','{"word":"sac \u00e0 dos","language":"fr","mode":"server","tier":"medium","theme":null,"ranked":false,"list_id":1}',NULL,NULL,1585848823555555380,1,0,0,'','',NULL,0);
INSERT INTO "rounds" VALUES(1585848823555555350,4194304,3,2,'hangman','secret','{"word": "presqu''\u00eele", "language": "fr", "mode": "secret", "tier": "medium", "theme": null, "ranked": false}',NULL,NULL,1585848823555555381,2,0,0,'','',NULL,1);
INSERT INTO "rounds" VALUES(1585848823555555351,4194304,4,2,'hangman','evil','{"word": "cin\u00e9aste", "language": "fr", "mode": "evil", "tier": "hard", "theme": null, "ranked": true}',NULL,NULL,1585848823555555382,2,0,0,'','',NULL,0);
INSERT INTO "rounds" VALUES(1585848823555555352,4194304,5,5,'hunt','40 60 14 6 6','{"width": 40, "height": 60, "jumps": 14, "start": [6, 6], "bomb": [1, 49], "par": 6, "warm": false, "expert": false}',NULL,NULL,1585848823555555383,2,0,0,'','',NULL,0);
INSERT INTO "rounds" VALUES(1585848823555555353,4194304,6,5,'hunt','100 100 expert','{"width": 100, "height": 100, "jumps": 14, "start": [7, 91], "bomb": [21, 6], "par": 7, "warm": false, "expert": true}',NULL,NULL,1585848823555555374,1,0,0,'','',NULL,0);
INSERT INTO "rounds" VALUES(1585848823555555354,4194304,7,5,'hunt','20 20 30 0 0 warm','{"width": 20, "height": 20, "jumps": 30, "start": [0, 0], "bomb": [16, 15], "par": 9, "warm": true, "expert": false}',NULL,NULL,1585848823555555384,2,0,0,'','',NULL,0);
INSERT INTO "rounds" VALUES(1585957882308853766,8388608,21,2,'hangman','volcans','{"word": "magma", "language": "fr", "mode": "server", "tier": "medium", "theme": null, "ranked": false, "list_name": "volcans", "clue": "roche"}','won',1,1585957882308853769,1,1,0,'','user2',NULL,0);
INSERT INTO "rounds" VALUES(1585957882308853770,8388608,0,4,'hangman','solo volcans','{"word":"magma","language":"fr","mode":"server","tier":"medium","theme":null,"ranked":false,"list_name":"volcans","clue":"roche","list_id":2}',NULL,NULL,NULL,0,0,4,'solo','user4',NULL,0);
INSERT INTO "rounds" VALUES(1585957882308853774,8388608,0,3,'hangman','','{"word": "affranchi", "language": "fr", "mode": "dictionary", "tier": "hard", "theme": null, "ranked": false}','won',NULL,NULL,0,1,3,'daily 739975','user3',NULL,0);
INSERT INTO "rounds" VALUES(1585957923249455103,8388608,21,2,'hangman','volcans','{"word":"magma","language":"fr","mode":"server","tier":"medium","theme":null,"ranked":false,"list_name":"volcans","clue":"roche","list_id":2}',NULL,NULL,1585957882308853778,0,0,0,'','user2',NULL,0);
CREATE TABLE seen_words (
    recency   INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id INTEGER NOT NULL,
    word      TEXT NOT NULL,
    UNIQUE (server_id, word)
);
INSERT INTO "seen_words" VALUES(1,4194304,'marché');
INSERT INTO "seen_words" VALUES(2,4194304,'aigle');
INSERT INTO "seen_words" VALUES(3,4194304,'sac à dos');
INSERT INTO "seen_words" VALUES(4,8388608,'affranchi');
CREATE TABLE servers (
    id       INTEGER PRIMARY KEY,
    settings TEXT NOT NULL DEFAULT '{}',  -- JSON: only what !config has changed
    left_at  REAL
);
INSERT INTO "servers" VALUES(4194304,'{"longest_word":25,"idle_minutes":30,"timezone":"America/Toronto","channels":[1,2,3,4,5,6,7,8,9],"prefix":"?"}',NULL);
INSERT INTO "servers" VALUES(8388608,'{"cap":80}',NULL);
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
INSERT INTO "totals" VALUES(3,8388608,'month 2026-12-01','all',14);
INSERT INTO "totals" VALUES(3,8388608,'month 2026-12-01','daily',14);
INSERT INTO "totals" VALUES(3,8388608,'total','all',14);
INSERT INTO "totals" VALUES(3,8388608,'total','daily',14);
INSERT INTO "totals" VALUES(3,8388608,'week 2026-12-21','all',14);
INSERT INTO "totals" VALUES(3,8388608,'week 2026-12-21','daily',14);
CREATE TABLE uptime (
    connected_at REAL,  -- the latest time at which the bot was connected to Discord
    clock_offset REAL,  -- how far Discord's clock was then ahead of the host's
    checkpoints  INTEGER NOT NULL  -- how often the -wal file has been emptied into the main one
, is_to_be_rewritten INTEGER NOT NULL DEFAULT 1);
INSERT INTO "uptime" VALUES(NULL,NULL,0,1);
CREATE TABLE "word_lists" (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id INTEGER NOT NULL,
    name      TEXT NOT NULL
);
INSERT INTO "word_lists" VALUES(1,4194304,'serveur');
INSERT INTO "word_lists" VALUES(2,8388608,'volcans');
CREATE TABLE words (
    language TEXT NOT NULL,
    word     TEXT NOT NULL,
    class    TEXT NOT NULL,
    tier     TEXT NOT NULL,
    themes   TEXT NOT NULL, everyday INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (language, word)
) WITHOUT ROWID;
CREATE INDEX open_rounds ON rounds (id) WHERE NOT closed;
CREATE INDEX rounds_by_end ON rounds (channel_id, end_order);
CREATE INDEX rounds_by_starter ON rounds (starter_id);
CREATE INDEX rounds_by_server ON rounds (server_id);
CREATE INDEX moves_by_player ON moves (player_id);
CREATE INDEX results_by_time ON results (server_id, at);
CREATE INDEX rankings ON totals (server_id, period, game, points DESC);
CREATE INDEX players_by_server ON players (server_id, id);
CREATE UNIQUE INDEX one_live_round ON rounds (channel_id, game, server_id, owner_id, purpose)
    WHERE ending IS NULL;
CREATE INDEX agenda_by_time ON agenda (due_at);
CREATE INDEX daily_tries_by_member ON daily_tries (member_id);
CREATE INDEX daily_streaks_by_server ON daily_streaks (server_id, holds_till);
CREATE UNIQUE INDEX list_words_by_word ON list_words (list_id, word);
CREATE INDEX players_by_name ON players (server_id, folded_name);
CREATE INDEX results_by_player ON results (player_id, server_id, at);
CREATE INDEX running_matches ON matches (id) WHERE NOT is_over;
CREATE INDEX matches_by_server ON matches (server_id);
CREATE INDEX matches_by_starter ON matches (starter_id);
CREATE INDEX match_points_by_member ON match_points (member_id);
CREATE INDEX list_practice_by_member ON list_practice (member_id);
CREATE INDEX list_tries_by_member ON list_tries (member_id);
CREATE INDEX daily_reminders_by_member ON daily_reminders (member_id);
CREATE INDEX word_lists_by_server ON word_lists (server_id);
CREATE INDEX list_draws_by_age ON list_draws (list_id, lap);
CREATE INDEX list_results_by_member ON list_member_results (member_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('seen_words',4);
INSERT INTO "sqlite_sequence" VALUES('word_lists',2);
INSERT INTO "sqlite_sequence" VALUES('list_draws',4);
COMMIT;
PRAGMA user_version = 14;
