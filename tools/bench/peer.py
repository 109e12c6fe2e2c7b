"""The hangman of PyPI's `discord-games`, started the way Récré's is."""

import os

import discord
from discord.ext import commands
from discord_games import Hangman


async def pendu(ctx: commands.Context[commands.Bot], spoiler: str) -> None:
    await Hangman(spoiler.strip("|")).start(ctx)


if __name__ == "__main__":
    intents = discord.Intents(guilds=True, messages=True, message_content=True)
    bot = commands.Bot("!", intents=intents, max_messages=None)
    bot.command()(pendu)
    bot.run(os.environ["DISCORD_TOKEN"], log_handler=None)
