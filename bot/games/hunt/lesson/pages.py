"""A lesson in words: whole, or a jump at a time. Either is slow to make, and runs in a worker."""

from itertools import pairwise

from bot.core.reply import Attachment, Button, Colour, Reply, Style, length
from bot.core.wording import Wording, unbroken
from bot.games.hunt import solver
from bot.games.hunt.board import Action, answer_line, bounds_text, start_line, title
from bot.games.hunt.lesson.problem import Lesson, Method, Problem, jumps_by_method, worst_by_method
from bot.games.hunt.lesson.programs import variables_table
from bot.games.hunt.lesson.slides import animation, slides
from bot.games.hunt.lesson.sums import is_mirror, only_repositions, working
from bot.games.hunt.rules import Hunt, Sign


def whole_lesson(problem: Problem, t: Wording, room: int) -> Reply:
    lesson = Lesson.of(problem)
    closing = ["", *_closing(lesson, t), *_glossary(lesson, t)]
    lines = [t(f"solve-method.{lesson.method}"), "", *_lines(lesson, t, terse=False)]
    if length("\n".join(lines + closing)) > room:
        lines, closing = _lines(lesson, t, terse=True), ["", *_closing(lesson, t)]
    while length("\n".join(lines + closing)) > room:
        middle = len(lines) // 2
        lines[middle - 1 : middle + 2] = ["…"]
    shown = [slide for page in slides(lesson, t) for slide in page]
    alt = t("solve-alt", jumps=len(lesson.states) - 1)
    return Reply(
        "\n".join(lines + closing),
        title=title("solve-title", lesson.states[0], t),
        colour=Colour.WON if lesson.total <= problem.setup.jumps else Colour.LOST,
        picture=Attachment("solve.gif", lambda: animation(shown, repeats=True), alt).drawn(),
        controls=[
            Button(t("solve-steps"), "👣", Action.OPEN_LESSON, problem.line, Style.MAIN),
            *_code_button(problem, t),
        ],
    )


def lesson_page(problem: Problem, page: int, t: Wording) -> Reply:
    """Page 0 is where the solver begins, and each further one is a jump."""
    lesson = Lesson.of(problem)
    last = len(lesson.states) - 1
    page = min(page, last)
    hunt, shown = lesson.states[page], slides(lesson, t)[page]
    if page:
        lines = [_line(lesson, page - 1, t), *working(lesson, page, t), _line(lesson, page, t)]
    else:
        lines = [t(f"solve-method.{lesson.method}"), "", _line(lesson, 0, t)]
    if lesson.method != Method.WARM:
        lines.append(variables_table(lesson, page, t))
        if page < last:
            lines.append(t("solve-try.jump", answer=unbroken(str(lesson.strategy(hunt)))))
    elif 0 < page < last and _can_be_worked_out(lesson.states[page - 1], hunt):
        # The page stops at the cut, since what comes after it is the student's to work out.
        lines[-1], shown = _answer(hunt, t), shown[:-1]
        lines.append(t("solve-try.windows", answer=_warm_windows(hunt, t)))
    lines += ["", *_closing(lesson, t)] if page == last else []
    lines += [] if page else _glossary(lesson, t)
    alt = " · ".join(line for slide in shown for line in slide.caption)

    def turn(label: str, emoji: str, to: int) -> Button:
        argument, is_past_the_end = f"{to} {problem.line}", not 0 <= to <= last
        return Button(t(label), emoji, Action.TURN_LESSON, argument, disabled=is_past_the_end)

    return Reply(
        "\n".join(lines),
        title=f"{title('solve-steps', lesson.states[0], t)} · {page}/{last}",
        picture=Attachment("step.gif", lambda: animation(shown, repeats=False), alt).drawn(),
        controls=[
            turn("solve-previous", "◀️", page - 1),
            turn("solve-next", "▶️", page + 1),
            *_code_button(problem, t),
        ],
    )


def _can_be_worked_out(before: Hunt, after: Hunt) -> bool:
    """Whether a warm page holds all that is needed to tell which windows remain."""
    return (
        before.windows_left > 2 and not _is_slanted(before) and not only_repositions(before, after)
    )


def _is_slanted(hunt: Hunt) -> bool:
    """Whether the players' diagonal jumps have left a zone that its bounds do not describe."""
    return hunt.zone.size < hunt.zone.bounds.size


def _warm_windows(hunt: Hunt, t: Wording) -> str:
    box = hunt.bounds
    bounds = unbroken(bounds_text(box))
    if _is_slanted(hunt):
        return t("solve-bounds", bounds=bounds)
    dark = ", ".join(unbroken(str(window)) for window in hunt.dark_windows if window in box)
    return t("solve-except", bounds=bounds, windows=dark) if dark else bounds


def _code_button(problem: Problem, t: Wording) -> list[Button]:
    """The button that shows the program. The warm solver is too long to have one."""
    button = Button(t("program-button"), "🐍", Action.SHOW_CODE, problem.line)
    return [] if problem.method == Method.WARM else [button]


def _glossary(lesson: Lesson, t: Wording) -> list[str]:
    terms = ["par"] if lesson.method == Method.LINEAR else ["bound", "par"]
    return [f"📖 {t(f'solve-glossary.{term}')}" for term in terms]


def _lines(lesson: Lesson, t: Wording, *, terse: bool) -> list[str]:
    """A line for each jump, with the sums of the first jump and of a warm lesson's first mirror."""
    jumps = enumerate(pairwise(lesson.states), 1)
    mirrors = (at for at, jump in jumps if lesson.method == Method.WARM and is_mirror(*jump))
    worked_out = () if terse else (1, next(mirrors, 1))
    lines = []
    for index in range(len(lesson.states)):
        lines += working(lesson, index, t) if index in worked_out else []
        lines.append(_line(lesson, index, t, terse=terse))
    return lines


def _line(lesson: Lesson, index: int, t: Wording, *, terse: bool = False) -> str:
    """One line of the lesson: a jump, its answer, and the bounds that are left to search."""
    hunt = lesson.states[index]
    line = _answer(hunt, t, terse=terse) if hunt.steps else start_line(hunt, t)
    if hunt.last_sign == Sign.FOUND or (terse and lesson.method == Method.LINEAR):
        return line
    if lesson.method == Method.SIMPLE:
        bounds = unbroken(bounds_text(solver.simple_bounds(hunt)))
        return f"{line} · {t('solve-bounds', bounds=bounds)}"
    if hunt.setup.warm and index and only_repositions(lesson.states[index - 1], hunt):
        line += f" · {t('solve-repositioned')}"
    if hunt.setup.warm and not terse:
        return f"{line} · {_warm_windows(hunt, t)}"
    zone, windows = hunt.bounds, t("windows", count=hunt.windows_left)
    if lesson.method == Method.DICHOTOMY and min(zone.width, zone.height) > 1:
        windows = f"{zone.width} × {zone.height} = {windows}"
    count = "" if terse else f" ({unbroken(windows)})"
    return f"{line} · {unbroken(bounds_text(zone))}{count}"


def _answer(hunt: Hunt, t: Wording, *, terse: bool = False) -> str:
    return f"**{len(hunt.steps)}.** {answer_line(hunt.position, hunt.last_sign, t, terse=terse)}"


def _closing(lesson: Lesson, t: Wording) -> list[str]:
    first, setup = lesson.states[0], lesson.states[0].setup
    limits = t("solve-limits", par=setup.par, allowed=setup.jumps)
    outcome = t("solve-done" if lesson.is_whole else "solve-cut-short", jumps=lesson.total)
    lines = [f"{t('hunt-bomb', bomb=str(setup.bomb))} {outcome} {limits}"]
    if first.steps:
        free = len(first.steps) - first.jumps_used
        lines.append(t("solve-took-over", used=first.jumps_used, free=free, added=lesson.needed))
    if lesson.total > setup.jumps:
        lines.append(t("solve-too-late"))
    if not setup.warm:
        lines.append(t("solve-compared", **jumps_by_method(setup)))
        lines.append(t("solve-compared.at-worst", **worst_by_method(setup)))
    return lines
