from tools.loopback.messages import text_of
from tools.loopback.process import until

SECRET = "!pendu ||vingt-cinq||"


def boards(discord, channel):
    return [text_of(message) for message in discord.standing[channel].values()]


async def settles_on(discord, channel, text):
    """Wait until the channel holds one board, and it shows this."""
    await until(lambda: [text in board for board in boards(discord, channel)] == [True])
