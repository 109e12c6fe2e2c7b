"""The replies to `!sub` that hold no answer: a refusal, or a question with buttons."""

from collections.abc import Iterable, Sequence
from functools import partial

from bot.core.refusal import Detail, Refusal
from bot.core.reply import Button, Reply, Style
from bot.core.wording import Wording
from bot.features.submarine.puzzles.doubts import Doubt
from bot.features.submarine.puzzles.naming import Puzzle

PICK = "sub-pick"
ANYWAY = "anyway"  # ends the argument of a button that waives the doubts
_MOST_BUTTONS = 4


class Question(Refusal):
    """A refusal that offers the member some puzzles to pick from."""

    def __init__(self, key: str, puzzles: Iterable[Puzzle] = (), **details: Detail) -> None:
        super().__init__(key, **details)
        self.puzzles = list(puzzles)[:_MOST_BUTTONS]


class Doubted(Question):
    """A question that shows the doubts about its first puzzle, so a tap on that one waives them."""

    @classmethod
    def about(cls, puzzle: Puzzle, doubts: Sequence[Doubt], *rivals: Puzzle) -> "Doubted":
        puzzles = [puzzle, *rivals, *(rival for doubt in doubts for rival in doubt.rivals)]
        lines = partial(_lines, doubts)
        return cls("sub-doubted", puzzles, puzzle=puzzle.name, doubts=lines, count=len(puzzles))


def refused(refusal: Refusal, source: str | None, ticket: str, t: Wording) -> Reply:
    """`source` is the file's name, and `ticket` is what a button holds to find the input again."""
    heading = t("sub-refused-file", file=t.quoted(source)) if source else t("sub-refused")
    puzzles, buttons = refusal.puzzles if isinstance(refusal, Question) else [], []
    for puzzle in puzzles:
        is_doubted = isinstance(refusal, Doubted) and puzzle == puzzles[0]
        label = t("sub-solve-anyway") if is_doubted and len(puzzles) == 1 else puzzle.name(t)
        argument = f"{ticket} {puzzle.year} {puzzle.day} {ANYWAY if is_doubted else ''}".strip()
        buttons.append(Button(label, None, PICK, argument, Style.MAIN))
    return Reply(f"{heading}\n{t.refusal(refusal)}", controls=buttons)


def _lines(doubts: Sequence[Doubt], t: Wording) -> str:
    return "\n".join(doubt.line(t) for doubt in doubts)
