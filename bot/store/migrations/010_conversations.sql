-- The language of a round outside the bot's servers, where it is its starter's.
ALTER TABLE rounds ADD COLUMN language TEXT;

-- All direct messages used to share one history of words. They now have none.
DELETE FROM seen_words WHERE server_id = 0;

-- The servers that get no greeting, because they have had it or know the bot already.
CREATE TABLE greeted_servers (server_id INTEGER PRIMARY KEY);
INSERT INTO greeted_servers SELECT id FROM servers;
