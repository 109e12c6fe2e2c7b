"""Inert controls: each carries its action in its custom_id, and no callback.

Nothing about them stays in memory, so they leak nothing and work after a restart.
"""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import lru_cache

import discord
from discord import ui

Control = ui.Button[ui.View] | ui.Select[ui.View]


class Action(StrEnum):
    """These stand in messages that were sent long ago, so their values never change."""

    LETTER = "letter"
    ASK_WORD = "ask-word"
    WORD = "word"
    HINT = "hint"
    ASK_SECRET = "ask-secret"
    SECRET = "secret"
    HANGMAN_AGAIN = "hangman-again"
    ASK_JUMP = "ask-jump"
    JUMP = "jump"
    HUNT_AGAIN = "hunt-again"
    SCORES = "scores"
    FORGET = "forget"


def _custom_id(action: Action, argument: object, part: int = 0) -> str:
    """`part` tells apart two controls of one message that would otherwise be the same."""
    return f"{action}:{argument}:{part}"


def parse_custom_id(custom_id: str) -> tuple[str, str]:
    action, _, rest = custom_id.partition(":")
    return action, rest.rpartition(":")[0]


def button(
    label: str,
    emoji: str,
    action: Action,
    argument: object,
    style: discord.ButtonStyle = discord.ButtonStyle.secondary,
    *,
    disabled: bool = False,
) -> Control:
    custom_id = _custom_id(action, argument)
    return ui.Button(label=label, emoji=emoji, style=style, custom_id=custom_id, disabled=disabled)


def menu(
    placeholder: str, choices: Iterable[str], action: Action, argument: object, part: int
) -> Control:
    options = list(map(_option, choices))
    custom_id = _custom_id(action, argument, part)
    return ui.Select(placeholder=placeholder, options=options, custom_id=custom_id)


@lru_cache(maxsize=64)
def _option(choice: str) -> discord.SelectOption:
    return discord.SelectOption(label=choice.upper(), value=choice)


def form(title: str, label: str, example: str, action: Action, argument: object) -> ui.Modal:
    """A private form with one line to fill in."""
    modal = ui.Modal(title=title, custom_id=_custom_id(action, argument))
    field = ui.TextInput[ui.Modal](custom_id="text", placeholder=example, max_length=60)
    modal.add_item(ui.Label(text=label, component=field))
    modal.stop()
    return modal


def inert_view(controls: Sequence[Control]) -> ui.View:
    view = ui.View(timeout=None)
    for control in controls:
        view.add_item(control)
    view.stop()  # discord.py keeps every view that it sends, unless it is finished
    return view
