-- How many members finished a try. It stays when one of them is erased.
ALTER TABLE daily_challenges ADD COLUMN players INTEGER NOT NULL DEFAULT 0;

CREATE TEMP TABLE finished AS
    SELECT server_id, owner_id, ending, CAST(substr(purpose, length('daily ') + 1) AS INTEGER) AS day
    FROM rounds WHERE purpose GLOB 'daily *' AND ending IN ('won', 'lost');
CREATE INDEX temp.finished_by_day ON finished (server_id, day);

UPDATE daily_challenges SET players = (
    SELECT count(DISTINCT owner_id) FROM finished
    WHERE (server_id, day) = (daily_challenges.server_id, daily_challenges.day)
);

-- A server's own streak is the row of member 0. Days in a row have the same `run`.
INSERT INTO daily_streaks (member_id, server_id, won_day, holds_till, length, best)
    SELECT 0, server_id, max(last_day), last_day + 1, length, length FROM (
        SELECT server_id, max(day) AS last_day, count(*) AS length FROM (
            SELECT *, day - row_number() OVER (PARTITION BY server_id ORDER BY day) AS run
            FROM (SELECT DISTINCT server_id, day FROM finished WHERE ending = 'won')
        ) GROUP BY server_id, run
    ) GROUP BY server_id;
DROP TABLE finished;

CREATE TABLE daily_reminders (
    member_id  INTEGER NOT NULL,
    server_id  INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,            -- where the member last played, and where the link leads
    direct_id  INTEGER NOT NULL,            -- the channel of their direct messages
    sent_day   INTEGER NOT NULL DEFAULT 0,  -- of the latest reminder
    unheeded   INTEGER NOT NULL DEFAULT 0,  -- how many have been sent since they last played
    PRIMARY KEY (server_id, member_id)
) WITHOUT ROWID;
CREATE INDEX daily_reminders_by_member ON daily_reminders (member_id);

-- A card is now replaced by the next in its channel, however it was posted.
CREATE TABLE cards (
    server_id  INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    day        INTEGER NOT NULL,
    PRIMARY KEY (server_id, message_id)
) WITHOUT ROWID;
INSERT INTO cards SELECT server_id, message_id, channel_id, day FROM daily_cards;
DROP TABLE daily_cards;
ALTER TABLE cards RENAME TO daily_cards;

-- Whether a manager cleared its player's points while the round was live. It then pays nothing.
ALTER TABLE moves ADD COLUMN is_cleared INTEGER NOT NULL DEFAULT 0;
