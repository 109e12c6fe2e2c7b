"""The methods for a hunt by directions as short programs, and the values of their variables."""

from bot.core.reply import Attachment, Reply
from bot.core.wording import Wording
from bot.games.hunt import solver
from bot.games.hunt.lesson.problem import Lesson, Method, Problem
from bot.games.hunt.rules import Hunt, Sign
from bot.games.hunt.zones import Rectangle, Window
from bot.resources import DATA


def program_reply(problem: Problem, t: Wording) -> Reply:
    method = problem.method
    program = (DATA / "programs" / t.language / f"{method}.py").read_text(encoding="utf-8")
    lines = [t("program-how"), _what_to_type(problem, t)]
    return Reply(
        "\n".join([*lines, f"```py\n{program}```", t(f"program-middle.{method}")]),
        files=[Attachment(f"{t(f'program-name.{method}')}.py", program.encode())],
    )


def _what_to_type(problem: Problem, t: Wording) -> str:
    """The program cannot take a hunt over, so it is always given one from the start."""
    setup = problem.setup
    states = Lesson.of(Problem(setup, problem.method)).states
    numbers = " ".join(map(str, (setup.width, setup.height, setup.jumps, *setup.start)))
    directions = [each.last_sign for each in states[:-1]]
    key = "program-replay.from-the-start" if problem.round_id else "program-replay"
    return "\n".join([t(key), "```", numbers, *directions, "```"])


def variables_table(lesson: Lesson, page: int, t: Wording) -> str:
    """A table of the program's variables, before and after it handles that page's answer.

    The next jump is left for the student to work out.
    """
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
        columns["after"] = _variables(method, _bounds(method, hunt), None, t)
    rows = [["", *(t(f"program-column.{column}") for column in columns)]]
    names = next(iter(columns.values()))
    rows += [[name, *(str(each[name]) for each in columns.values())] for name in names]
    lines = (f"{name:7}" + "".join(f"{cell:>7}" for cell in cells) for name, *cells in rows)
    when = "-".join(columns)
    return "\n".join([t(f"program-variables.{when}"), "```", *lines, "```"])


def _variables(
    method: Method, bounds: Rectangle, batman: Window | None, t: Wording
) -> dict[str, object]:
    sides = () if method == Method.LINEAR else ("left", "right", "top", "bottom")
    place = batman._asdict() if batman else {"x": "?", "y": "?"}
    return {t(f"program-bound.{side}"): getattr(bounds, side) for side in sides} | place


def _bounds(method: Method, hunt: Hunt) -> Rectangle:
    return solver.simple_bounds(hunt) if method == Method.SIMPLE else hunt.zone.bounds
