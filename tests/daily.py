"""Playing the daily challenge."""

import json
from string import ascii_uppercase

from bot.text.spelling import fold


def puzzles(club):
    ((setups,),) = club.sql("SELECT setups FROM daily_challenges ORDER BY day DESC LIMIT 1")
    return json.loads(setups)


async def win_word(club, card, by="alice", misses=0):
    await club.click("Mot du jour", by, card)
    word = puzzles(club)["hangman"]["word"]
    for key in [key for key in ascii_uppercase if key not in fold(word).upper()][:misses]:
        await club.press(key, by=by)
    return await club.press("Proposer un mot", by=by, fill=word)
