"""`!mots`: a server's own list, and its bans."""

from collections.abc import Sequence

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Recre
from bot.core.keywords import vocabulary
from bot.core.refusal import Refusal
from bot.core.spelling import MAX_LETTERS, fold
from bot.delivery.calls import Call
from bot.features.words import messages as view
from bot.features.words import reader as wordlist
from bot.features.words.lists import WordLists
from cogs.base import BaseCog, Context, Interaction, deferred
from cogs.guards import download, require_manager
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


class Words(BaseCog):
    def __init__(self, bot: Recre) -> None:
        super().__init__(bot)
        self._lists = WordLists(bot.db, bot.dictionary)

    @commands.command(name="mots", aliases=["words"])
    async def typed_words(self, ctx: Context, *, text: str = "") -> None:
        action, *rest = text.split(maxsplit=1) or [""]
        await self._run(ctx.call, ACTIONS.get(fold(action)), "".join(rest), ctx.message.attachments)

    @slash("words")
    @app_commands.guild_only()
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.choices(action=choices("words-choice", dict.fromkeys(ACTIONS.values())))
    async def slash_words(
        self,
        interaction: Interaction,
        action: str,
        words: str = "",
        file: discord.Attachment | None = None,
    ) -> None:
        await self._run(deferred(interaction, private=True), action, words, [file] if file else [])

    async def _run(
        self, call: Call, action: str | None, text: str, files: Sequence[discord.Attachment]
    ) -> None:
        require_manager(call)
        if action == "list":
            listed = await self._lists.listed(call.server_id)
            banned = sorted(self.bot.dictionary.banned(call.server_id))
            await call.say(view.word_lists(listed, banned, call.t))
            return
        if not action or not (text or files):
            raise Refusal("words-usage")

        contents = [await download(file, wordlist.MAX_BYTES) for file in files]
        longest = self.settings(call).longest_word if action == "add" else MAX_LETTERS
        given = await self.bot.workshop.run(
            call.member.id, lambda: wordlist.read_words(text, contents, longest)
        )
        lists = self._lists
        edit = {"add": lists.add, "remove": lists.remove, "ban": lists.ban, "unban": lists.unban}
        change = await edit[action](call.server_id, given.words)
        await call.say(view.word_report(action, given, change, call.t))


async def setup(bot: Recre) -> None:
    await bot.add_cog(Words(bot))
