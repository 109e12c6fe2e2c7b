"""`!mots`: a server's own list, and its bans."""

from collections.abc import Sequence

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Recre
from bot.core.keywords import vocabulary
from bot.core.refusal import Refusal
from bot.core.spelling import MAX_LETTERS, fold
from bot.core.workers import Size, Workers
from bot.delivery.calls import Call
from bot.delivery.inputs import download
from bot.features.settings.settings import Settings
from bot.features.words import messages
from bot.features.words.lists import WordLists
from bot.features.words.reader import MAX_BYTES, read_words
from cogs.base import BaseCog, Context, Interaction, call_of
from cogs.slash import choices, slash

ACTIONS = vocabulary(
    {
        "add": "ajouter add",
        "remove": "retirer supprimer remove",
        "ban": "bannir ban",
        "unban": "debannir unban",
        "list": "liste list",
    }
)


class WordsCog(BaseCog):
    help_page = "admin"

    def __init__(self, lists: WordLists, settings: Settings, workers: Workers) -> None:
        self._lists = lists
        self._settings = settings
        self._workers = workers

    @commands.command(name="mots", aliases=["words"])
    async def typed_words(self, ctx: Context, *, text: str = "") -> None:
        action, *rest = text.split(maxsplit=1) or [""]
        files = ctx.files(look_further=not rest and ACTIONS.get(fold(action)) != "list")
        await self._run(ctx.call, ACTIONS.get(fold(action)), "".join(rest), files)

    @slash("words")
    @app_commands.guild_only()
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.choices(action=choices("words-choice.{}", dict.fromkeys(ACTIONS.values())))
    async def slash_words(
        self,
        interaction: Interaction,
        action: str,
        words: str = "",
        file: discord.Attachment | None = None,
    ) -> None:
        await self._run(call_of(interaction), action, words, [file] if file else [])

    async def _run(
        self, call: Call, action: str | None, text: str, files: Sequence[discord.Attachment]
    ) -> None:
        call.require_manager()
        lists = self._lists
        if action == "list":
            listed, banned = await lists.listed(call.server_id), lists.banned(call.server_id)
            await call.say(messages.word_lists(listed, banned, call.t), private=True)
            return
        if not action or not (text or files):
            raise Refusal("words-usage")

        size = sum(file.size for file in files)
        if size > MAX_BYTES:
            raise Refusal("words-too-large", mebibytes=MAX_BYTES >> 20)
        longest = self._settings.of(call.server_id).longest_word if action == "add" else MAX_LETTERS
        async with self._workers.reserve(call.member.id, Size.of_file(size)) as worker:
            contents = [await download(file, MAX_BYTES) for file in files]
            reading = await worker.run(read_words, text, contents, longest)
        edit = {"add": lists.add, "remove": lists.remove, "ban": lists.ban, "unban": lists.unban}
        change = await edit[action](call.server_id, reading.words)
        await call.say(messages.word_report(action, reading, change, call.t), private=True)


async def setup(bot: Recre) -> None:
    await bot.add_cog(WordsCog(bot.word_lists, bot.settings, bot.workers))
