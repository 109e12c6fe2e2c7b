import pytest

from tests.club import Club, private_text
from tests.toy_feature.feature import HOUR, breaks


@pytest.fixture
async def club(database):
    async with Club(database, {"more_features": [breaks]}) as club:
        yield club


async def play(club, name="bob"):
    return await club.say("!pendu ||licence||", f"{name}: licence")


async def test_its_setting_is_in_the_typed_and_the_slash_config(club):
    assert "Pause : après **5** parties · `!config pause 3`" in await club.say("!config")
    assert "après **2** parties" in await club.say("!config PAUSE 2")
    assert "1 à 20 parties. Par exemple : `!config pause 3`" in await club.say("!config pause 21")
    assert "ou `pause`" in await club.say("!config sieste")
    assert "je propose une pause" in await club.say("!aide pause")
    assert "après **7** parties" in private_text(await club.slash("config", pause=7))
    await club.restart()
    assert "Break: after **7** rounds" in await club.say("!config langue en")
    option = club.env.bot.tree.get_command("config").get_parameter("break_after")
    assert (option.min_value, option.max_value) == (1, 20)


async def test_its_line_is_on_boards_until_its_row_falls_due(club):
    await club.say("!config pause 2")
    assert "☕" not in await play(club)
    assert "☕ bob, déjà 2 parties" in await play(club)
    await club.restart()
    await club.wait(HOUR + 1)
    assert "☕" not in await play(club)


async def test_its_rows_go_with_their_member_and_with_their_server(club):
    await play(club, "bob")
    await play(club, "carol")
    await club.say("bob: !oublie-moi confirmer")
    assert club.sql("SELECT member_id FROM breaks") == [(club.member("carol").id,)]
    club.sql("DELETE FROM agenda")
    club.env.backend.remove_guild(club.server.id)
    await club.wait(31 * 24 * HOUR)
    assert club.tables()["breaks"] == []
