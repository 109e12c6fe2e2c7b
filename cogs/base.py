"""The class that every cog extends, and how a context or an interaction becomes a `Call`."""

from collections.abc import Awaitable, Callable, Mapping
from functools import cached_property
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Recre
from bot.core.refusal import Refusal
from bot.core.reply import Reply
from bot.delivery.calls import Call, InteractionCall, TypedCall
from bot.delivery.messages import Action
from bot.features.settings.options import ServerSettings

Interaction = discord.Interaction[Recre]
# Is given the argument in the control's custom_id, and the letter picked or the text filled in.
ControlHandler = Callable[[InteractionCall, str, str], Awaitable[None]]

# The `extras` of a command that makes a move, which no cooldown may refuse.
MOVE = {"is_move": True}


class Context(commands.Context[Recre]):
    @cached_property
    def call(self) -> TypedCall:
        return TypedCall(self.message, self.bot.servers)


def call_of(interaction: Interaction) -> InteractionCall:
    """One call an interaction, so that an error handler knows how far its answer had got."""
    if "call" not in interaction.extras:
        interaction.extras["call"] = InteractionCall(interaction, interaction.client.servers)
    call: InteractionCall = interaction.extras["call"]
    return call


def deferred(interaction: Interaction, *, private: bool = False) -> InteractionCall:
    call = call_of(interaction)
    call.defer(private=private)
    return call


class BaseCog(commands.Cog):
    def __init__(self, bot: Recre) -> None:
        self.bot = bot

    def controls(self) -> Mapping[Action, ControlHandler]:
        return {}

    async def interaction_check(self, interaction: discord.Interaction[Any]) -> bool:
        if not self.bot.accept(interaction.id):
            return False
        if interaction.command and interaction.command.extras != MOVE:
            try:
                self.bot.cooldown.count(call_of(interaction).member)
            except Refusal as refusal:
                raise app_commands.CheckFailure from refusal
        return True

    def settings(self, call: Call) -> ServerSettings:
        return self.bot.servers.settings(call.server_id)

    def require_game_channel(self, call: Call) -> None:
        """A thread follows its parent. If all game channels were deleted, any channel will do."""
        server = self.bot.get_guild(call.server_id)
        chosen = [
            id for id in self.settings(call).channels if server and server.get_channel_or_thread(id)
        ]
        here = {call.channel_id, getattr(call.channel, "parent_id", None)}
        if chosen and here.isdisjoint(chosen):
            raise Refusal("not-a-game-channel", channels=" ".join(f"<#{id}>" for id in chosen))

    async def play_control(
        self, call: InteractionCall, game: str, move: str, round_id: str
    ) -> None:
        """A move from an outdated board still counts, if its round is live."""
        call.defer()
        live = await self.bot.referee.play(call, game, move, int(round_id))
        clicked = call.interaction.message
        is_form = call.interaction.type == discord.InteractionType.modal_submit
        if clicked and not is_form and live.board_id and clicked.id < live.board_id:
            await call.say(Reply(call.t("old-board")), private=True)

    async def open_form(
        self, call: InteractionCall, game: str, round_id: str, form: discord.ui.Modal
    ) -> None:
        """A form must be the first answer, so this cannot wait for the channel's turn."""
        if not self.bot.referee.is_live(call.channel_id, game, int(round_id)):
            raise Refusal("round-over")
        await call.interaction.response.send_modal(form)
