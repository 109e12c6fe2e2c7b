"""A start that Discord delivers again after a restart."""

from tests.club import query
from tests.wording import says
from tools.loopback.process import running, until


async def test_a_stopped_match_is_not_started_again_by_its_old_event(discord, database):
    async with running(discord, database.parent):
        start = await discord.say(1, 2, "!match 2")
        await discord.say(1, 2, "!stop")
        await until(lambda: query(database, "SELECT closed FROM rounds") == [(1,)])
    async with running(discord, database.parent):
        await discord.deliver(start)
        assert says((await discord.ask(1, 2, "!pendu")).text, "hangman-how")
    assert "Traceback" not in (database.parent / "log").read_text(encoding="utf-8")
    assert query(database, "SELECT ending FROM rounds ORDER BY id") == [("stopped",), (None,)]
