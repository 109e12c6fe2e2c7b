"""What each line of an input adds to the answer, for a member to compare with their own program."""

from functools import cache, partial
from itertools import accumulate

from bot.core.refusal import Refusal
from bot.core.reply import Attachment, Reply
from bot.core.wording import Wording
from bot.features.submarine.puzzles.claims import NUMBER
from bot.features.submarine.puzzles.dive.days import Order, Sonar
from bot.features.submarine.puzzles.identification import ForLibrary, Solved
from bot.features.submarine.puzzles.library import solve_part
from bot.features.submarine.puzzles.naming import Puzzle


def line_by_line(found: ForLibrary | Solved, part: int, t: Wording) -> Reply:
    values: list[int] | list[str] | None
    if isinstance(found, ForLibrary):
        kind, first_line = "sum", found.text.partition("\n")[0]
        values = summed_lines(found.puzzle, part, found.text)
    elif isinstance(found.result, Sonar):
        kind, first_line = f"sonar-{part}", str(found.entries[0])
        values = _increases(found.entries, part, found.result.answers[part - 1])
    else:
        kind, first_line = f"dive-{part}", _in_words(found.entries[0])
        values = _course(found.entries, part, found.result.answers[part - 1])
    if not values:
        raise Refusal("sub-lines-failed")
    name = f"{found.puzzle.year}-{found.puzzle.day:02}-{t('sub-lines-file', part=part)}.txt"
    example = t("sub-lines-example", quote=t.quoted(first_line), value=str(values[0]))
    file = Attachment(name, "".join(f"{value}\n" for value in values).encode())
    return Reply(f"{t(f'sub-lines.{kind}', part=part)} {example}", files=[file])


def summed_lines(puzzle: Puzzle, part: int, text: str) -> list[int] | None:
    """Each line's answer as an input of its own, or None unless they add up to the whole's."""
    solve, values = cache(partial(solve_part, puzzle, part)), []
    for line in text.split("\n"):
        if not NUMBER.fullmatch(value := solve(line) or ""):
            return None
        values.append(int(value))
    return values if str(sum(values)) == solve(text) else None


def _increases(depths: list[int], part: int, answer: int) -> list[int] | None:
    back = 1 if part == 1 else 3  # two sums of three in a row differ only by their outer terms
    values = [int(at >= back and depth > depths[at - back]) for at, depth in enumerate(depths)]
    return values if sum(values) == answer else None


def _course(orders: list[Order], part: int, answer: int) -> list[str] | None:
    positions = list(accumulate(forward for forward, _ in orders))
    aims = list(accumulate(down for _, down in orders))  # in part 1, these are the depths
    depths = list(accumulate(aim * forward for aim, (forward, _) in zip(aims, orders, strict=True)))
    columns = (positions, aims) if part == 1 else (positions, depths, aims)
    if positions[-1] * columns[1][-1] != answer:
        return None
    return [" ".join(map(str, row)) for row in zip(*columns, strict=True)]


def _in_words(order: Order) -> str:
    forward, down = order
    return f"up {-down}" if down < 0 else f"down {down}" if down else f"forward {forward}"
