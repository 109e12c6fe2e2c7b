"""Draws a board, with the lines that features add to it, and puts it on a surface."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any

from bot.core.reply import Reply
from bot.core.scene import Scene
from bot.core.seat import Seat
from bot.core.spec import Games
from bot.core.wording import Wording
from bot.delivery.boards.board import Board
from bot.delivery.boards.surface import Surface
from bot.delivery.sending.errors import Undelivered

log = logging.getLogger(__name__)

# A caption returns the scene that it was given, with its feature's lines added.
Caption = Callable[[Scene[Any]], Awaitable[Scene[Any]]]


class Painter:
    def __init__(self, games: Games, wording: Callable[[Seat], Wording]) -> None:
        self.captions: list[Caption] = []
        self._games = games
        self._wording = wording

    async def show(self, board: Board, surface: Surface) -> Scene[Any]:
        """Returns the scene that was shown. The caller holds `board.in_flight`."""
        scene = board.next_scene(self._wording(board.round.seat), surface.room)
        leaves_moves_out = scene.round.move_count < board.round.move_count
        progress, attempted = board.progress, board.progress.begin()
        try:
            board.message_id = await surface.show(board, await self._paint(scene))
        except Undelivered:
            progress.need(attempted)
            raise
        progress.succeeded(attempted, is_left_above=surface.edits and not scene.round.ending)
        board.mark_shown(scene)
        if leaves_moves_out:
            progress.need(attempted)
        return scene

    async def _paint(self, scene: Scene[Any]) -> Reply:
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
