"""The class that every cog extends, and how a context or an interaction becomes a `Call`."""

import asyncio
import inspect
import re
from collections.abc import Awaitable, Callable, Sequence
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

import discord
from discord.ext import commands

from bot.client import Recre
from bot.core.reply import Button
from bot.core.wording import Wording
from bot.delivery.answering.calls import TypedCall
from bot.delivery.answering.inputs import Shared, referred_to, shared_in
from bot.delivery.answering.interaction import InteractionCall

Interaction = discord.Interaction[Recre]
# A control's handler takes the argument in its custom_id, and the choice made or the text typed.
Handler = TypeVar("Handler", bound=Callable[[Any, InteractionCall, str, str], Awaitable[None]])

# The `extras` of a command that makes a move, which no cooldown may refuse.
MOVE = {"is_move": True}
# The `extras` of a slash command that answers in public, so that it is deferred in public too.
PUBLIC = {"is_public": True}
# The `extras` of a slash command that belongs to no cog, and that an excluded member may use.
NOT_A_GAME = {"is_game": False}
# The `extras` of a typed command whose message is deleted if it has a spoiler, even when refused.
HIDES_SPOILERS = {"hides_spoilers": True}

_PICTURE = re.compile(r"\.(png|gif|jpe?g|webp|heic)$", re.IGNORECASE)


class Context(commands.Context[Recre]):
    forwarded: Shared | None = None  # what the author forwarded just before this message

    _hiding: asyncio.Task[bool] | None = None

    def hide_spoiler(self) -> None:
        """Start to delete the message if it has a spoiler. The command does not wait for that."""
        if "||" in self.message.content:
            self._hiding = asyncio.create_task(self.call.delete_message())
            self.bot.services.background.watch(self._hiding)

    async def is_spoiler_exposed(self) -> bool:
        """Whether other members can still open the message's spoiler."""
        return bool(self._hiding and not await self._hiding and self.guild)

    @cached_property
    def call(self) -> TypedCall:
        return TypedCall(self.message, self.bot.services.wordings.at, self.bot.services.sender)

    @property
    def referred_to(self) -> Shared | None:
        return referred_to(self.message, self.forwarded)

    @property
    def reference_to_bot(self) -> int | None:
        """The id of the bot's own message that this one replies to."""
        replied = self.message.reference and self.message.reference.resolved
        is_bots = isinstance(replied, discord.Message) and replied.author.id == self.me.id
        return replied.id if replied and is_bots else None

    def files(self, *, look_further: bool) -> Sequence[discord.Attachment]:
        """The message's own and forwarded files, or else those that it refers to."""
        own = shared_in(self.message).files
        if own or not look_further or not (other := self.referred_to):
            return own
        # Pictures are left out, since a reply to a board is not about the board's picture.
        return [file for file in other.files if not _PICTURE.search(file.filename)]


def call_of(interaction: Interaction, *, is_on_board: bool = False) -> InteractionCall:
    """An interaction's one `Call`, so that an error handler knows how far its answer had got."""
    if "call" not in interaction.extras:
        services = interaction.client.services
        interaction.extras["call"] = InteractionCall(
            interaction, services.wordings.at, services.sender, is_on_board=is_on_board
        )
    call: InteractionCall = interaction.extras["call"]
    return call


class Control(NamedTuple):
    handle: Callable[[InteractionCall, str, str], Awaitable[None]]
    is_move: bool
    is_on_board: bool


def control(
    action: str, *, is_move: bool = False, on_board: bool = False
) -> Callable[[Handler], Handler]:
    """Marks the method that answers the buttons, menus and forms with that action.

    No cooldown refuses a move. A control `on_board` is a move whose answer is its round's board.
    """

    def mark(method: Handler) -> Handler:
        vars(method)["controls"] = {action: (is_move or on_board, on_board)}
        return method

    return mark


class BaseCog(commands.Cog):
    # The page of `!aide` for this cog's commands: the messages `<page>-help` and `-help-title`.
    help_page: str | None = None
    help_topics: tuple[str, ...] = ()  # what else leads to that page, such as typed options

    is_game = True  # an excluded member cannot use a game's cog
    works_anywhere = False  # whether it is also offered in conversations that the bot is not in
    server_help: str | None = None  # a message added to that page, except at an away seat

    def start_button(self, t: Wording) -> Button | None:
        """A button for the overview of `!aide`."""
        return None

    def more_help(self, t: Wording) -> list[str]:
        """Lines for the foot of this cog's page of `!aide`."""
        return []

    @cached_property
    def controls(self) -> dict[str, Control]:
        return {
            action: Control(getattr(self, name), *kind)
            for name, method in inspect.getmembers(type(self), inspect.isfunction)
            for action, kind in vars(method).get("controls", {}).items()
        }
