import asyncio

from tools.loopback.messages import text_of
from tools.loopback.process import launch, until
from tools.loopback.server import TOKEN

SECRET = "!pendu ||vingt-cinq||"


def boards(discord, channel):
    return [text_of(message) for message in discord.standing[channel].values()]


async def settles_on(discord, channel, text):
    """Wait until the channel holds one board, and it shows this."""
    await until(lambda: [text in board for board in boards(discord, channel)] == [True])


async def recre(port, folder, *arguments, **settings):
    (folder / "log").write_text("")
    process = await launch(port, folder, "bot", *arguments, settings=settings)
    status = await asyncio.wait_for(process.wait(), 60)
    output = (folder / "log").read_text(encoding="utf-8")
    assert "Traceback" not in output and TOKEN not in output
    return status, output
