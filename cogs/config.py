"""`!config`."""

from collections.abc import Callable, Iterable
from inspect import Parameter, Signature
from pathlib import Path
from typing import Any

from discord import app_commands
from discord.ext import commands

from bot.client import Recre
from bot.core.wording import Wording
from bot.delivery.answering.slash_commands import label
from bot.features.config.config import Configuration, example, read_value
from bot.services.server_settings import LANGUAGE_NAMES
from bot.services.setting import Setting
from cogs.base import NOT_A_GAME, BaseCog, Context, Interaction, call_of
from cogs.slash import choices, suggestions


class ConfigCog(BaseCog):
    help_page = "admin"
    is_game = False

    def __init__(self, config: Configuration) -> None:
        self._config = config
        self.help_topics = (*LANGUAGE_NAMES, *(name for row in config.rows for name in row.names))

    @commands.command(name="config", aliases=["settings"])
    async def typed_config(self, ctx: Context, *, text: str = "") -> None:
        ctx.call.require_manager()
        await self._config.change(ctx.call, self._config.parse(ctx.call, text))

    def more_help(self, t: Wording) -> list[str]:
        return [
            t("config-help-line", example=example(row, t), about=t(f"setting-{row.key}.about"))
            for row in self._config.rows
        ]


def _slash_config(
    config: Configuration, locales: tuple[Path, ...]
) -> app_commands.Command[Any, ..., None]:
    """The `/config` command, with one option for each setting."""

    async def callback(interaction: Interaction, **given: str | int | None) -> None:
        call = call_of(interaction)
        call.require_manager()
        values = {
            row: read_value(row, value, call) if isinstance(value, str) else value
            for row in config.rows
            if (value := given[row.key]) is not None
        }
        await config.change(call, values)

    # discord.py learns a command's options from its callback's signature.
    first = Parameter("interaction", Parameter.POSITIONAL_OR_KEYWORD)
    vars(callback)["__signature__"] = Signature([first, *map(_option, config.rows)])
    for row in config.rows:
        key = f"setting-{row.key}"
        app_commands.rename(**{row.key: label(key, locales)})(callback)
        app_commands.describe(**{row.key: label(f"{key}.about", locales)})(callback)
        if row.choices:
            named = choices(key + "-choice.{}", row.choices, locales)
            app_commands.choices(**{row.key: named})(callback)
        if row.suggestions:
            app_commands.autocomplete(**{row.key: _completer(row.suggestions)})(callback)
    command: app_commands.Command[Any, ..., None] = app_commands.Command(
        name=label("slash-config"),
        description=label("slash-config.about"),
        callback=callback,
        extras=NOT_A_GAME,
    )
    return app_commands.guild_only()(app_commands.default_permissions(manage_guild=True)(command))


def _option(row: Setting[Any]) -> Parameter:
    range_of: Any = app_commands.Range
    kind = range_of[int, row.numbers[0], row.numbers[-1]] if row.numbers else str
    return Parameter(row.key, Parameter.KEYWORD_ONLY, default=None, annotation=kind)


def _completer(names: Callable[[], Iterable[str]]) -> Any:
    async def complete(_: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return suggestions(names(), typed)

    return complete


async def setup(bot: Recre) -> None:
    config = bot.part(Configuration)
    bot.tree.add_command(_slash_config(config, bot.services.wordings.locales))
    await bot.add_cog(ConfigCog(config))
