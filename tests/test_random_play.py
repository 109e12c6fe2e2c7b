"""Commands, taps, restarts and jumps of the clock, in a seeded random order."""

import json
import re
from collections import Counter
from random import Random
from string import ascii_lowercase

import pytest

from tests.club import parts_of

STEPS = 220
MEMBERS = ("alice", "alice", "bob", "carol")
LINES = (
    *("!pendu", "!pendu solo", "!pendu diabolique", "!pendu serveur", "!indice", "!defi", "!defi"),
    *("!batman 12 12", "!batman 9 9 chaud", "!batman solo", "!match 2", "!match 2 batman 5 5"),
    *("!stop pendu", "!stop batman", "!revoir pendu", "!scores", "!profil", "!oublie-moi"),
    *("!scores effacer bob", "!config plafond 9", "!config annonces jeux", "!config langue en"),
    *("!config fuseau Pacific/Auckland", "!config fuseau America/Toronto", "!mots liste"),
)
SLASH = (("pendu", {"solo": True}), ("batman", {}), ("defi", {}), ("indice", {}), ("stop", {}))
JUMPS = (3, 6, 6, 30, 700, 9 * 3600, 3 * 24 * 3600)


def secrets(club):
    """Of the live rounds and the open challenge: what wins each, and what would give it away."""
    rows = club.sql("SELECT setup FROM rounds WHERE ending IS NULL")
    setups = [json.loads(setup) for (setup,) in rows]
    challenges = "daily_challenges JOIN daily_servers USING (server_id) WHERE day = first_open_day"
    for (by_game,) in club.sql(f"SELECT setups FROM {challenges}"):
        setups += json.loads(by_game).values()
    words = {each["word"]: each["word"] for each in setups if "word" in each}
    bombs = [each["bomb"] for each in setups if "bomb" in each]
    return words | {f"{x} {y}": rf"(💣|bombe en|bomb was at) \({x}, {y}\)" for x, y in bombs}


async def act(club, dice):
    name, roll = dice.choice(MEMBERS), dice.random()
    blind = [dice.choice(ascii_lowercase), f"{dice.randrange(9)} {dice.randrange(9)}"]
    move = dice.choice([*blind, *secrets(club)])
    if roll < 0.25:
        await club.say(f"{name}: {dice.choice(LINES)}")
    elif roll < 0.45:
        await club.say(f"{name}: {move}")
    elif roll < 0.55:
        command, options = dice.choice(SLASH)
        await club.slash(command, name, **options)
        return 1
    elif roll < 0.90:
        return await tap(club, dice, club.member(name), move)
    elif roll < 0.97:
        await club.wait(dice.choice(JUMPS))
    else:
        await club.restart()
    return 0


async def tap(club, dice, member, entry):
    """Any button of any recent message. Gives how many interactions that made."""
    messages = [each for each in club.channel.history(viewer=member) if each.components][-5:]
    message = dice.choice(messages or [None])
    parts = parts_of(message) if message else []
    buttons = [part for part in parts if "custom_id" in part and not part.get("disabled")]
    if not buttons:
        return 0
    button = dice.choice(dice.choice([buttons, buttons[-3:]]))  # the keys must not crowd them out
    result = await member.click(message, custom_id=button["custom_id"])
    if result.modal:
        await member.submit_modal(result, {"text": entry})
    return 2 if result.modal else 1


@pytest.mark.parametrize("seed", range(3))
async def test_totals_answers_and_secrets_hold_whatever_happens(club, seed):
    dice = Random(seed)
    words = ["".join(dice.choices(ascii_lowercase, k=8)) for _ in range(900)]
    club.sql("DELETE FROM words")
    club.sql(
        "INSERT INTO words SELECT iif(key % 2, 'fr', 'en'), value, 'noun', 'hard', '', 0"
        " FROM json_each(?)",
        json.dumps(words[100:]),
    )
    await club.restart()
    await club.say("!mots ajouter", files=[("list.txt", "\n".join(words[:100]).encode())])
    public, interactions = [], 0

    def listen(event, payload):
        is_message = event in ("MESSAGE_CREATE", "MESSAGE_UPDATE")
        if is_message and payload["author"].get("bot") and not payload.get("flags", 0) & 64:
            public.append(json.dumps(payload, ensure_ascii=False))

    club.env.backend.subscribers.append(listen)
    for step in range(STEPS):
        public.clear()
        interactions += await act(club, dice)
        for move, giveaway in secrets(club).items():
            # A member's own wrong guess is rightly shown, even if it is another round's word.
            shown = re.sub(rf"\*\*{move.upper()}\*\*|(Raté|Missed) ?:[^\\]*", "", "\n".join(public))
            # So are a review's rivals, which are any words of the dictionary.
            shown = re.sub(r"🔍[^\\]*", "", shown)
            assert not re.search(giveaway, shown, re.IGNORECASE), step

    first_answers = Counter(r.path for r in club.env.http_requests if r.path.endswith("/callback"))
    assert list(first_answers.values()) == [1] * interactions
    won = "SELECT player_id, game, sum(points) FROM results WHERE points GROUP BY 1, 2"
    for period in ("total", "week%", "month%"):
        totals = (
            "SELECT player_id, game, sum(points) FROM totals WHERE period LIKE ? AND game != 'all'"
        )
        assert club.sql(f"{totals} GROUP BY 1, 2", period) == club.sql(won) != []
    overall = "SELECT player_id, points FROM totals WHERE period = 'total' AND game = 'all'"
    by_member = "SELECT player_id, sum(points) FROM results WHERE points GROUP BY 1"
    assert sorted(club.sql(overall)) == club.sql(by_member)
