"""`!aide`. Each command and each option is a topic, which leads to its cog's page."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from discord import app_commands
from discord.ext import commands

from bot.client import Recre
from bot.core.reply import Reply
from bot.core.spec import Games
from bot.delivery.answering.calls import Call
from bot.text.spelling import fold
from cogs.base import BaseCog, Context, Interaction, call_of
from cogs.slash import choices, slash

_OVERVIEW = "overview"


class HelpCog(BaseCog):
    is_game = False
    works_anywhere = True

    def __init__(self, bot: Recre) -> None:
        self._games = bot.games
        self._cogs = [cog for cog in bot.cogs.values() if isinstance(cog, BaseCog)]
        described = {cog: page for cog in self._cogs if (page := cog.help_page)}
        self._pages: dict[str, str] = {}  # by folded topic
        # Where two cogs claim a word, a command wins over an option, and then the earlier cog.
        for topics_of in (_command_names, _listed_topics, _slash_options):
            for cog, page in described.items():
                for topic in topics_of(cog):
                    self._pages.setdefault(fold(topic), page)
        pages = dict.fromkeys(described.values())
        topics = choices("{}-help-title", pages, bot.services.wordings.locales)
        app_commands.choices(topic=topics)(self.slash_help)

    @commands.command(name="aide", aliases=["help"])
    async def typed_help(self, ctx: Context, *, text: str = "") -> None:
        topic = fold(text).removeprefix(fold(ctx.prefix or "")).removeprefix("/")
        page = self._pages.get(topic) or self._pages.get(topic.partition(" ")[0], _OVERVIEW)
        await ctx.call.say(self._page(page, ctx.call))

    @slash("help")
    async def slash_help(self, interaction: Interaction, topic: str = _OVERVIEW) -> None:
        call = call_of(interaction)
        await call.say(self._page(topic, call), private=True)

    def _page(self, name: str, call: Call) -> Reply:
        cogs = [cog for cog in self._cogs if cog.help_page == name]
        if not cogs:
            return self._overview(call)
        if call.server_id or all(cog.works_anywhere for cog in cogs):
            return page_of(cogs, call, self._games)
        # A conversation is not shown commands that it does not have.
        page = self._overview(call) if call.seat.is_away else page_of(cogs, call, self._games)
        is_partly = any(cog.works_anywhere for cog in cogs)
        note = call.t("help-needs-server.partly" if is_partly else "help-needs-server")
        return replace(page, text=f"{note}\n\n{page.text}")

    def _overview(self, call: Call) -> Reply:
        t, is_away = call.t, call.seat.is_away
        cogs = [cog for cog in self._cogs if cog.works_anywhere or not is_away]
        hidden = {cog.help_page for cog in self._cogs if cog not in cogs}
        lines = [t(f"{spec.name}-pitch") for spec in self._games if spec.name not in hidden]
        lines += (
            [t("overview-help-away")] if is_away else [t("overview-help"), *_for_managers(call)]
        )
        lines += ["", t("help-more"), *_without_chat(call)]
        buttons = [button for cog in cogs if (button := cog.start_button(t))]
        return Reply("\n".join(lines), t("overview-help-title"), controls=buttons)


def page_of(cogs: Sequence[BaseCog], call: Call, games: Games) -> Reply:
    """The page of help that those cogs share."""
    t, name = call.t, cogs[0].help_page
    lines = [t(f"{name}-help", games=games.listed(t))]
    lines += [t(cog.server_help) for cog in cogs if cog.server_help and not call.seat.is_away]
    lines += [line for cog in cogs for line in cog.more_help(t)]
    return Reply("\n".join(lines + _without_chat(call)), t(f"{name}-help-title"))


def _without_chat(call: Call) -> list[str]:
    return [] if call.t.reads_chat or call.seat.is_away else ["", call.t("help-without-chat")]


def _command_names(cog: BaseCog) -> Iterator[str]:
    for command in cog.get_commands():
        yield from (command.name, *command.aliases)


def _listed_topics(cog: BaseCog) -> Iterator[str]:
    yield from filter(None, (cog.help_page, *cog.help_topics))


def _slash_options(cog: BaseCog) -> Iterator[str]:
    """The names of a cog's slash options and of their choices, in both languages."""
    for command in cog.walk_app_commands():
        for option in command.parameters if isinstance(command, app_commands.Command) else ():
            names = (option.locale_name, *(choice._locale_name for choice in option.choices))
            for name in filter(None, names):
                yield from (name.message, name.extras["english"])


def _for_managers(call: Call) -> list[str]:
    allowed = {"managers": call.member_permissions.manage_guild, "moderators": call.is_moderator}
    commands = [call.t(f"help-for.{who}") for who, may in allowed.items() if may]
    return [f"⚙️ {', '.join(commands)}"] if commands else []


async def setup(bot: Recre) -> None:
    await bot.add_cog(HelpCog(bot))
