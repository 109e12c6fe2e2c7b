"""How each jump of a lesson was worked out. Every sum has a line of its own."""

from bot.core.wording import Wording, unbroken
from bot.games.hunt import solver
from bot.games.hunt.lesson.problem import Lesson, Method
from bot.games.hunt.rules import Hunt, Sign


def working(lesson: Lesson, index: int, t: Wording) -> list[str]:
    before, after = lesson.states[index - 1 : index + 1]
    if before.windows_left == 1 and after.last_sign == Sign.FOUND:
        return [f"🧮 {t('solve-one-left')}"]
    if lesson.method == Method.WARM and before.windows_left == 2:
        return [f"🧮 {t('solve-two-left')}"]
    if lesson.method == Method.WARM:
        return _mirror(before, after, t)
    sums = [f"`{_sum(lesson.method, before, after, axis)}`" for axis in (0, 1)]
    return [f"🧮 {t(f'solve-working.{lesson.method}')}", *sums]


def is_mirror(before: Hunt, after: Hunt) -> bool:
    axis, low, high = _searched(before)
    is_searching = low < high and before.windows_left > 2
    return is_searching and before.position[axis] + after.position[axis] == low + high


def only_repositions(before: Hunt, after: Hunt) -> bool:
    return after.windows_left == before.windows_left and not after.is_found


def _sum(method: Method, before: Hunt, after: Hunt, axis: int) -> str:
    name, old, new = "xy"[axis], before.position[axis], after.position[axis]
    box = solver.simple_bounds(before) if method == Method.SIMPLE else before.zone.bounds
    low, high = (corner[axis] for corner in box.corners)
    match method:
        case Method.DICHOTOMY if low < high:
            return f"{name} = {low} + {high - low + 1} ÷ 2 = {new}"
        case Method.SIMPLE:
            return f"{name} = ({low} + {high}) ÷ 2 = {new}"
        case Method.LINEAR if new != old:
            return f"{name} = {old} {'+' if new > old else '−'} 1 = {new}"
    return f"{name} = {new}"


def _searched(hunt: Hunt) -> tuple[int, int, int]:
    """The axis and its bounds. The warm solver finds the column first, and then the row."""
    first, last = hunt.bounds.corners
    axis = 0 if first.x < last.x else 1
    return axis, first[axis], last[axis]


def _mirror(before: Hunt, after: Hunt, t: Wording) -> list[str]:
    (axis, low, high), setup = _searched(before), before.setup
    name, old, new = "xy"[axis], before.position[axis], after.position[axis]
    mirror = low + high - old
    lines = [
        f"🧮 {t('solve-working.warm')}",
        f"`{name} = {low} + {high} − {old} = {mirror}`".replace("-", "−"),
    ]
    if new != mirror:
        is_inside = 0 <= mirror < (setup.width, setup.height)[axis]
        why = "outside" if not is_inside else "same" if mirror == old else "cornered"
        instead = t("solve-searched", place=unbroken(f"{name} = {new}"))
        lines.append(f"{t(f'solve-no-mirror.{why}')} {instead}")
    if after.last_sign == Sign.FOUND:
        return [*lines, t("solve-lucky")]
    if only_repositions(before, after):
        return [*lines, t("solve-repositions")]
    halfway = f"{(old + new) // 2}{'½' * ((old + new) % 2)}"
    return [*lines, t("solve-cut"), f"`{name} = ({old} + {new}) ÷ 2 = {halfway}`"]
