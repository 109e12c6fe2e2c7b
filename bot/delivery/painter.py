"""From a scene to its board, with what the features have to add to it."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any

from bot.core.reply import Reply
from bot.core.scene import Scene
from bot.core.spec import Games

log = logging.getLogger(__name__)

# Gives the scene back, with its feature's lines if it has any.
Caption = Callable[[Scene[Any]], Awaitable[Scene[Any]]]


class Painter:
    def __init__(self, games: Games) -> None:
        self.captions: list[Caption] = []
        self._games = games

    async def paint(self, scene: Scene[Any]) -> Reply:
        try:
            for caption in self.captions:
                scene = await caption(scene)
            reply = self._games[scene.round.game].board(scene)
        except Exception:
            log.exception("A board of round %s could not be drawn", scene.round.id)
            return Reply(scene.t("unexpected-error"))
        if scene.occasion:
            reply = replace(reply, title=f"{scene.occasion} · {reply.title}")
        if scene.round.ending and not scene.may_play_again:
            reply = replace(reply, controls=())
        return replace(reply, controls=[*reply.controls, *scene.controls])
