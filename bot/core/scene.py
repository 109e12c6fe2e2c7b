"""What a game is given to draw a board, and the layout that all boards share."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic

from bot.core.reply import RICH_ROOM, Button, Colour, as_many_as_fit
from bot.core.round import Move, R_co, Result, Round
from bot.core.rules import Ending
from bot.core.wording import Wording

_SHORT_NAME = 12


@dataclass(frozen=True, slots=True)
class Scene(Generic[R_co]):
    """All that one board has to show."""

    round: Round[R_co]
    t: Wording
    room: int = RICH_ROOM  # how many characters the board may have
    new_steps: int = 0  # how many steps were made since the previous board
    free_moves: Sequence[Move] = ()  # the moves since that board that changed nothing
    unlisted_free_moves: int = 0  # how many more of those there were, too many to list
    notes: Sequence[str] = ()  # lines from outside the game, shown above the points
    occasion: str | None = None  # put before the title, such as a match's round number
    outcome: Sequence[str] | None = None  # lines that replace a finished round's points
    # By member, the points really gained, only where the daily ceiling has reduced them.
    counted: Mapping[int, int] = field(default_factory=dict)
    epilogue: Sequence[str] = ()  # lines below the points
    may_play_again: bool = True
    controls: Sequence[Button] = ()  # the features' buttons, shown after the game's own

    def name(self, move: Move) -> str:
        """The name of a move's player. It is shortened on a crowded board in plain text."""
        is_crowded = self.room < RICH_ROOM and self.new_steps > 3
        return self.t.name(move.player, _SHORT_NAME) if is_crowded else self.t.name(move.player)

    @property
    def colour(self) -> Colour:
        colours = {None: Colour.NEUTRAL, Ending.WON: Colour.WON, Ending.LOST: Colour.LOST}
        return colours.get(self.round.ending, Colour.OVER)

    def compose(self, above: list[str], free_lines: list[str], below: list[str]) -> str:
        """The board's text. The free moves and the points are cut to fit the room that is left."""
        t = self.t
        below = [*below, *self.notes]
        room = self.room - len("\n".join([*above, *below, *self.epilogue]))
        hidden = self.unlisted_free_moves
        points = self.outcome or _points(self, room // 2 if free_lines or hidden else room)
        room -= len("\n".join(points))
        free = as_many_as_fit(free_lines, room, lambda n: t("more-free-moves", count=n), hidden)
        text = "\n".join([*above, *free, *below, *points, *self.epilogue])
        return text.replace("\n\n\n", "\n\n").strip()


def _points(scene: Scene[Any], room: int) -> list[str]:
    round, t = scene.round, scene.t
    if not round.ending:
        return []
    if not round.ranked:
        return [t("no-points")] if round.moves and not round.is_between_friends else []

    def gain(result: Result) -> str:
        worth, counted = f"{t.name(result.player)} **+{result.points}**", scene.counted
        is_cut = result.player.id in counted
        return t("points-cut", worth=worth, counted=counted[result.player.id]) if is_cut else worth

    gains = [gain(result) for result in round.results() if result.points]
    room -= len(t("points", gains="")) + 2
    shown = as_many_as_fit(gains, room, t.and_more)
    return [t("points", gains=", ".join(shown))] if gains else []
