"""Declaring slash commands from their messages, in French with English beside it. Not a cog."""

import inspect
from collections.abc import Callable, Iterable
from typing import Any

from discord import app_commands

from bot.delivery.translator import label


def slash(
    name: str, *, extras: dict[str, bool] | None = None
) -> Callable[[Any], app_commands.Command[Any, ..., None]]:
    """A slash command whose name, description and options are the message `slash-<name>`."""
    key = f"slash-{name}"

    def decorate(callback: Any) -> app_commands.Command[Any, ..., None]:
        options = list(inspect.signature(callback).parameters)[2:]
        app_commands.rename(**{each: label(f"{key}.{each}") for each in options})(callback)
        app_commands.describe(**{each: label(f"{key}.{each}-about") for each in options})(callback)
        about = label(f"{key}.about")
        return app_commands.command(name=label(key), description=about, extras=extras or {})(
            callback
        )

    return decorate


def choices(message: str, values: Iterable[str]) -> list[app_commands.Choice[str]]:
    """One choice a value, named by that attribute of a message."""
    return [app_commands.Choice(name=label(f"{message}.{v}"), value=str(v)) for v in values]
