"""Asks a member which of their rounds a slash move is for."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.core.reply import Button, Reply, Style
from bot.core.round import AnyRound
from bot.core.wording import Wording


class Question(NamedTuple):
    text: str
    action: str  # of each round's button, whose argument is the round's id and then `move`
    move: str = ""

    def among(self, rounds: Sequence[AnyRound], t: Wording) -> Reply:
        def button(round: AnyRound) -> Button:
            label = t(f"round-place.{round.seat.kind}", game=round.game)
            return Button(label, None, self.action, f"{round.id} {self.move}".strip(), Style.MAIN)

        is_shared = not all(round.seat.is_private for round in rounds)
        text = f"{self.text} {t('round-place')}" if is_shared else self.text
        return Reply(text, controls=list(map(button, rounds)))
