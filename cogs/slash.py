"""Declaring slash commands from their messages, in French with English beside it. Not a cog."""

import inspect
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from discord.app_commands import Choice, Command, command, describe, rename

from bot.client import Recre
from bot.core.wording import LOCALES
from bot.delivery.answering.slash_commands import label
from bot.text.spelling import fold


def slash(
    name: str, *, extras: dict[str, bool] | None = None, locales: tuple[Path, ...] = LOCALES
) -> Callable[[Any], Command[Any, ..., None]]:
    """A slash command whose name, description and options are the message `slash-<name>`."""
    key = f"slash-{name}"

    def decorate(callback: Any) -> Command[Any, ..., None]:
        options = list(inspect.signature(callback).parameters)[2:]
        rename(**{each: label(f"{key}.{each}", locales) for each in options})(callback)
        describe(**{each: label(f"{key}.{each}-about", locales) for each in options})(callback)
        title, about = label(key, locales), label(f"{key}.about", locales)
        all_extras = title.extras | (extras or {})
        return command(name=title, description=about, extras=all_extras)(callback)

    return decorate


def choices(
    key: str, values: Iterable[str], locales: tuple[Path, ...] = LOCALES
) -> list[Choice[str]]:
    """A choice for each value, named by the message whose key has that value in place of `{}`."""
    return [Choice(name=label(key.format(v), locales), value=str(v)) for v in values]


def game_choices(bot: Recre) -> list[Choice[str]]:
    return choices("{}-title", (spec.name for spec in bot.games), bot.services.wordings.locales)


def suggestions(names: Iterable[str], typed: str) -> list[Choice[str]]:
    """The names that contain what was typed, up to the 25 that an autocomplete can show."""
    return [Choice(name=name, value=name) for name in names if fold(typed) in fold(name)][:25]
