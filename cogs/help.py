"""`!aide`. Its topics are the bot's commands, and each leads to its cog's page."""

import re

from discord import app_commands
from discord.ext import commands

from bot.client import Recre
from bot.core.refusal import Refusal
from bot.core.reply import Reply
from bot.core.spelling import fold
from bot.core.wording import Wording
from bot.delivery.calls import Call
from cogs.base import BaseCog, Context, Interaction, call_of
from cogs.slash import choices, slash

_OVERVIEW = "overview"
_SHARED_BY_ALL_GAMES = ("play-again", "solo-give-up")  # a message of each such file


class HelpCog(BaseCog):
    is_game = False

    def __init__(self, bot: Recre) -> None:
        self._games = bot.games
        self._cogs = [cog for cog in bot.cogs.values() if isinstance(cog, BaseCog)]
        self._pages = dict.fromkeys(("", "aide", "help"), _OVERVIEW)  # by topic
        for cog in self._cogs:
            if page := cog.help_page:
                names = (name for each in cog.get_commands() for name in (each.name, *each.aliases))
                self._pages |= dict.fromkeys((page, *cog.help_topics, *names), page)
        pages = [page for page in dict.fromkeys(self._pages.values()) if page != _OVERVIEW]
        topics = choices("{}-help-title", pages, bot.services.wordings.locales)
        app_commands.choices(topic=topics)(self.slash_help)

    @commands.command(name="aide", aliases=["help"])
    async def typed_help(self, ctx: Context, *, text: str = "") -> None:
        topic = fold(text).removeprefix(fold(ctx.prefix or "")).removeprefix("/")
        if not (page := self._pages.get(topic) or self._page_that_says(topic, ctx.call.t)):
            raise Refusal(
                "help-unknown", quote=text, games=self._games.listed(ctx.call.t, "slash-help")
            )
        await ctx.call.say(self._page(page, ctx.call))

    @slash("help")
    async def slash_help(self, interaction: Interaction, topic: str = _OVERVIEW) -> None:
        call = call_of(interaction)
        await call.say(self._page(topic, call), private=True)

    def _page_that_says(self, topic: str, t: Wording) -> str | None:
        """Any word that the bot shows leads to the page, or else the feature, that says it most."""
        pages = [page for page in dict.fromkeys(self._pages.values()) if page != _OVERVIEW]
        helps = {page: fold(t(f"{page}-help", games="")) for page in pages}
        files = {page: t.folded_file_of(f"{page}-help") for page in pages}
        files[_OVERVIEW] = "\n".join(map(t.folded_file_of, _SHARED_BY_ALL_GAMES))
        as_label, as_word = rf"(?m)^{re.escape(topic)}$", rf"\b{re.escape(topic)}\b"
        for pattern, texts in ((as_label, files), (as_word, helps), (as_word, files)):
            counts = {page: len(re.findall(pattern, text)) for page, text in texts.items()}
            if any(counts.values()):
                return max(counts, key=counts.__getitem__)
        return None

    def _page(self, name: str, call: Call) -> Reply:
        t, buttons = call.t, []
        lines = [t(f"{name}-help", games=self._games.listed(t))]
        if name == _OVERVIEW:
            pitches = [t(f"{spec.name}-pitch") for spec in self._games]
            lines = [*pitches, *lines, *_for_managers(call), "", t("help-more")]
            buttons = [button for cog in self._cogs if (button := cog.start_button(t))]
        lines += [line for cog in self._cogs if cog.help_page == name for line in cog.more_help(t)]
        if not t.reads_chat:
            lines += ["", t("help-without-chat")]
        return Reply("\n".join(lines), title=t(f"{name}-help-title"), controls=buttons)


def _for_managers(call: Call) -> list[str]:
    allowed = {"managers": call.member_permissions.manage_guild, "moderators": call.is_moderator}
    commands = [call.t(f"help-for.{who}") for who, may in allowed.items() if may]
    return [f"⚙️ {', '.join(commands)}"] if commands else []


async def setup(bot: Recre) -> None:
    await bot.add_cog(HelpCog(bot))
