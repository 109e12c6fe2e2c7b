"""A server gets every word of a pool before any comes again."""


async def test_the_last_new_word_of_a_pool_is_found(club):
    animals = "words WHERE language = 'fr' AND themes LIKE '%animals%'"
    for (last,) in club.sql(f"SELECT word FROM {animals} LIMIT 4"):
        club.sql("DELETE FROM seen_words")
        others = f"SELECT ?, word FROM {animals} AND word != ?"
        club.sql(f"INSERT INTO seen_words (server_id, word) {others}", club.server.id, last)
        await club.say("!pendu animaux", "!stop")
        assert club.setup("hangman")["word"] == last
