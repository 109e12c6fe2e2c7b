"""Each method by directions as a short program, and the values of its variables."""

from bot.core.reply import Attachment, Reply
from bot.core.resources import DATA
from bot.core.wording import Wording
from bot.games.hunt import solver
from bot.games.hunt.lesson import Lesson, Method
from bot.games.hunt.rules import Hunt, Sign
from bot.games.hunt.zones import Rectangle, Window


def program_reply(method: Method, t: Wording) -> Reply:
    program = (DATA / "programs" / t.language / f"{method}.py").read_text(encoding="utf-8")
    return Reply(
        f"{t('program-how')}\n```py\n{program}```\n{t(f'program-middle.{method}')}",
        files=[Attachment(f"{t(f'program-name.{method}')}.py", program.encode())],
    )


def variables_table(lesson: Lesson, page: int, t: Wording) -> str:
    """A table of the program's variables, before and after it handles that page's answer."""
    method, hunt, setup = lesson.method, lesson.states[page], lesson.states[0].setup
    columns = {}
    if page:
        bounds = _bounds(method, lesson.states[page - 1])
        columns["before"] = _variables(method, bounds, hunt.position, t)
    elif not hunt.steps:  # in a hunt that was taken over, the program has no state before this page
        is_simple = method == Method.SIMPLE
        bounds = Rectangle(0, 0, setup.width, setup.height) if is_simple else setup.area
        columns["before"] = _variables(method, bounds, hunt.position, t)
    if hunt.last_sign != Sign.FOUND:  # the program ends without reading the answer "found"
        next_jump = lesson.strategy(hunt)
        columns["after"] = _variables(method, _bounds(method, hunt), next_jump, t)
    rows = [["", *(t(f"program-column.{column}") for column in columns)]]
    names = next(iter(columns.values()))
    rows += [[name, *(str(each[name]) for each in columns.values())] for name in names]
    lines = (f"{name:7}" + "".join(f"{cell:>7}" for cell in cells) for name, *cells in rows)
    when = "-".join(columns)
    return "\n".join([t(f"program-variables.{when}"), "```", *lines, "```"])


def _variables(method: Method, bounds: Rectangle, batman: Window, t: Wording) -> dict[str, int]:
    sides = () if method == Method.LINEAR else ("left", "right", "top", "bottom")
    return {t(f"program-bound.{side}"): getattr(bounds, side) for side in sides} | batman._asdict()


def _bounds(method: Method, hunt: Hunt) -> Rectangle:
    return solver.simple_bounds(hunt) if method == Method.SIMPLE else hunt.zone.bounds
