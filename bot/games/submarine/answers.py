"""The answers to `!sub`."""

import re
from collections.abc import Mapping, Sequence

from bot.core.refusal import Refusal
from bot.core.reply import Attachment, Colour, Reply
from bot.core.wording import Wording
from bot.games.submarine.chart import Panel, chart
from bot.games.submarine.claims import NUMBER, Claims
from bot.games.submarine.naming import HOME_YEAR, Puzzle, puzzle_of
from bot.games.submarine.options import SubOptions
from bot.games.submarine.puzzles import Dive, Sonar
from bot.games.submarine.reader import LeftOut
from bot.games.submarine.recognition import ForLibrary, name_of, recognise

Answers = Mapping[int, str | None]  # by part; None for one that failed
_LONGEST_ANSWER = 200


def answer(data: bytes, options: SubOptions, source: str | None, t: Wording) -> Reply | ForLibrary:
    """Reads a file and draws a chart, so call this off the event loop."""
    named = puzzle_of(options.year, options.day, source or "")
    try:
        found = recognise(data, named, skip_unreadable=options.skip_unreadable)
    except Refusal as refusal:  # worded here, since a function cannot leave the worker
        raise Refusal(refusal.key, **refusal.details_in(t)) from None
    return found if isinstance(found, ForLibrary) else _ours(*found, options.claims, source, t)


def library_answer(
    found: ForLibrary, answers: Answers, claims: Claims, source: str | None, t: Wording
) -> Reply:
    if not any(answers.values()):
        raise Refusal("sub-unreadable", puzzle=name_of(found.puzzle, t))
    notes = [_lines_read(found.text.count("\n") + 1, source, t)]
    notes += [] if found.is_sure else [t("sub-on-trust")]
    return _reply(t("sub-title", puzzle=name_of(found.puzzle, t)), answers, claims, notes, t)


def refused(refusal: Refusal, source: str | None, t: Wording) -> Reply:
    heading = t("sub-refused-file", file=t.quoted(source)) if source else t("sub-refused")
    return Reply(f"{heading}\n{t.refusal(refusal)}")


def _ours(
    solved: Sonar | Dive, left_out: LeftOut, claims: Claims, source: str | None, t: Wording
) -> Reply:
    title = t(f"sub-title.day{solved.day}", puzzle=name_of(Puzzle(HOME_YEAR, solved.day), t))
    answers = {part: str(answer) for part, answer in enumerate(solved.answers, 1)}
    notes = [_lines_read(solved.count, source, t), *_what_was_left_out(left_out, t)]
    if claims:
        return _reply(title, answers, claims, notes, t)
    if isinstance(solved, Dive):
        position, aim, depth = map(str, (solved.position, solved.aim, solved.depth))
        notes[:0] = [t("sub-final", position=position, aim=aim, depth=depth), ""]
    alt = t(f"sub-alt.day{solved.day}")
    picture = Attachment("dive.png", lambda: chart(_panels(solved, t)), alt).drawn()
    return _reply(title, answers, claims, notes, t, picture)


def _reply(
    title: str,
    answers: Answers,
    claims: Claims,
    notes: Sequence[str],
    t: Wording,
    picture: Attachment | None = None,
) -> Reply:
    """With claims, it says right or wrong, and shows no answer."""
    asked = {part: claim for part, claim in enumerate(claims, 1) if claim is not None}
    lines, verdicts = [], set()
    for part in asked or (1, 2):
        if not (answer := answers.get(part)):
            lines.append(t("sub-part-failed" if part in answers else "sub-no-such-part", part=part))
        elif asked:
            verdicts.add(verdict := _verdict(asked[part], answer))
            lines.append(t(f"sub-verdict.{verdict}", part=part))
        else:
            lines.append(t("sub-answer", part=part, answer=f"||{_as_it_is(answer, t)}||"))
    if asked and any(a and not NUMBER.fullmatch(a) and p not in asked for p, a in answers.items()):
        lines.append(t("sub-quote-text", part=3 - min(asked)))
    colour = Colour.WON if verdicts == {"right"} else Colour.LOST if verdicts else Colour.NEUTRAL
    return Reply("\n".join([*lines, "", *notes]), title, colour, picture)


def _as_it_is(answer: str, t: Wording) -> str:
    """Some answers are taken from the member's file, which may hold anything."""
    is_plain = len(answer) <= _LONGEST_ANSWER and re.fullmatch(r"[A-Za-z0-9,=-]+", answer)
    return t.masked(answer, _LONGEST_ANSWER) if is_plain else t.quoted(answer, _LONGEST_ANSWER)


def _verdict(claim: str, answer: str) -> str:
    if claim == answer:
        return "right"
    if not NUMBER.fullmatch(answer) or answer != str(int(answer)):  # leading zeros make it text
        return "wrong"
    if not NUMBER.fullmatch(claim):
        return "not-a-number"
    return "right" if int(claim) == int(answer) else "high" if int(claim) > int(answer) else "low"


def _lines_read(count: int, source: str | None, t: Wording) -> str:
    read = t("sub-lines-read", count=count)
    return f"{t.quoted(source)} · {read}" if source else read


def _what_was_left_out(left_out: LeftOut, t: Wording) -> list[str]:
    lines = []
    if left_out.titles:
        titles = ", ".join(t.quoted(title, 40) for title in left_out.titles)
        lines.append(t("sub-titles-skipped", titles=titles))
    if left_out.negative:
        number, line = left_out.negative
        lines.append(t("sub-negative", line=str(number), quote=t.quoted(line, 30)))
    if left_out.skipped:
        lines.append(t("sub-skipped", count=left_out.skipped))
        for number, line in left_out.first_skipped:
            lines.append(t("sub-skipped-line", line=str(number), quote=t.quoted(line, 30)))
        if others := left_out.skipped - len(left_out.first_skipped):
            lines.append(t.and_more(others))
    return lines


def _panels(puzzle: Sonar | Dive, t: Wording) -> list[Panel]:
    depth = t("chart.depth")
    if isinstance(puzzle, Sonar):
        return [Panel(t("chart.floor"), t("chart.reading"), depth, puzzle.profile)]
    return [
        Panel(
            t("chart-part", part=part),
            t("chart.position"),
            depth,
            [(point[0], point[part]) for point in puzzle.course],
        )
        for part in (1, 2)
    ]
