"""The least that a picture board can cost: bare discord.py posts one and deletes the last."""

import io
import os

import discord

PICTURE = os.urandom(3 * 1024)


class Floor(discord.Client):
    def __init__(self) -> None:
        intents = discord.Intents(guilds=True, messages=True, message_content=True)
        super().__init__(intents=intents, max_messages=None)
        self.boards: dict[int, int] = {}

    async def on_message(self, message: discord.Message) -> None:
        embed = discord.Embed(description=message.content).set_image(url="attachment://board.png")
        picture = discord.File(io.BytesIO(PICTURE), "board.png")
        board = await message.channel.send(embed=embed, file=picture)
        last, self.boards[message.channel.id] = self.boards.get(message.channel.id), board.id
        if last:
            await (
                self.get_partial_messageable(message.channel.id).get_partial_message(last).delete()
            )


if __name__ == "__main__":
    Floor().run(os.environ["DISCORD_TOKEN"], log_handler=None)
