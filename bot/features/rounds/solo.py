"""A round of one's own, of any game."""

from dataclasses import replace
from typing import Any

from bot.core.reply import Button, Reply, Style
from bot.core.scene import Scene
from bot.core.seat import SeatKind
from bot.core.spec import AnySpec
from bot.delivery.answering.calls import Call
from bot.delivery.answering.interaction import InteractionCall
from bot.features.rounds.channels import GameChannels
from bot.services.feature import Services

GIVE_UP = "give-up"


class Solo:
    def __init__(self, services: Services, channels: GameChannels) -> None:
        self._engine = services.engine
        self._boards = services.boards
        self._channels = channels

    async def start(
        self, call: Call, spec: AnySpec, options: Any, title: str, action: str, line: str
    ) -> None:
        """Only an interaction can be answered in private, so a typed command gets a button.

        That button has the game's `action` for playing again, with the options as `line`.
        """
        self._channels.require(call.seat)
        if not isinstance(call, InteractionCall):
            button = Button(call.t("solo-button"), "🎮", action, line, Style.MAIN)
            await call.say(Reply(call.t("solo-invitation", game=title), controls=[button]))
            return
        seat = replace(call.seat, kind=SeatKind.SOLO, channel_id=0, member_id=call.member.id)
        round = await self._engine.start(
            call, seat, spec.name, lambda: spec.deal(options, seat, call.member)
        )
        if round and round.id != call.id:
            self._boards.show_again(round, call, "solo-resumed")

    @staticmethod
    async def caption(scene: Scene[Any]) -> Scene[Any]:
        round, t = scene.round, scene.t
        if round.seat.kind != SeatKind.SOLO:
            return scene
        controls = [] if round.ending else [Button(t("solo-give-up"), "🏳️", GIVE_UP, round.id)]
        return replace(scene, occasion=t("solo-title"), controls=controls)
