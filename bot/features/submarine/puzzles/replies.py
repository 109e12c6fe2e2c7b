"""The answers to `!sub`."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.core.refusal import Refusal
from bot.core.reply import Attachment, Button, Colour, Reply
from bot.core.wording import Wording
from bot.features.submarine.puzzles.dive.chart import Panel, chart
from bot.features.submarine.puzzles.dive.days import Dive, Sonar
from bot.features.submarine.puzzles.dive.reader import LeftOut
from bot.features.submarine.puzzles.doubts import Doubt
from bot.features.submarine.puzzles.fingerprints import fingerprints
from bot.features.submarine.puzzles.identification import ForLibrary, Solved, identify
from bot.features.submarine.puzzles.library import require_solved
from bot.features.submarine.puzzles.line_by_line import line_by_line
from bot.features.submarine.puzzles.naming import Puzzle, name_given
from bot.features.submarine.puzzles.options import SubOptions
from bot.features.submarine.puzzles.questions import Doubted
from bot.features.submarine.puzzles.verdicts import MISTAKES, Answers, Verdict, by_part, judge
from bot.plumbing.decoding import read_text

LINE_BY_LINE = "sub-lines"
_LONGEST_ANSWER = 200
_TAIL, _SEEN_WHOLE = 10, 200  # the end of an input is shown if it is too long to see at a glance


@dataclass(frozen=True, slots=True)
class Asked:
    """One input of a request, without its bytes."""

    options: SubOptions
    source: str | None  # its file's name
    ticket: str  # what a button holds to find this input again
    t: Wording


class Outcome(NamedTuple):
    reply: Reply
    is_settled: bool = False  # whether a check has had its verdict, and needs no other try


@dataclass(frozen=True, slots=True)
class _Solution:
    puzzle: Puzzle
    answers: Answers
    doubts: Sequence[Doubt]
    summed_parts: Sequence[int]


def answer(data: bytes | None, asked: Asked) -> Outcome | ForLibrary:
    """Answer an input, or say what the library must solve. This draws, so it runs in a worker."""
    text, found = _read(data, asked)
    if isinstance(found, ForLibrary):
        require_solved(found.puzzle)
    _ask_about_doubts(found, asked.options)
    return _ours(found, text, asked) if isinstance(found, Solved) else found


def answer_by_line(data: bytes | None, asked: Asked, part: int) -> Reply:
    return line_by_line(_read(data, asked)[1], part, asked.t)


def library_answer(found: ForLibrary, answers: Answers, asked: Asked) -> Outcome:
    puzzle, known, t = found.puzzle, found.fingerprint, asked.t
    failed = [part for part, answer in answers.items() if not answer]
    if failed and not any(answers.values()):
        raise Refusal("sub-unreadable" if found.doubts else "sub-our-fault", puzzle=puzzle.name)
    if failed and not found.is_test:
        found = replace(found, doubts=[*found.doubts, Doubt("failed", part=failed[0])])
        _ask_about_doubts(found, asked.options)
    may_be_cut = not (known.has_fixed_length or found.is_test)
    foot = _what_was_read(found.text.count("\n") + 1, found.text, asked, may_be_cut=may_be_cut)
    solution = _Solution(puzzle, answers, found.doubts, known.summed_parts)
    return _reply(solution, asked, t("sub-title", puzzle=puzzle.name(t)), foot)


def _ask_about_doubts(found: ForLibrary | Solved, options: SubOptions) -> None:
    """A hurried member pastes an answer whatever stands above it, so a doubt gives none."""
    if not found.is_test and not all(options.waives(doubt.reason) for doubt in found.doubts):
        raise Doubted.about(found.puzzle, found.doubts)


def _read(data: bytes | None, asked: Asked) -> tuple[str, ForLibrary | Solved]:
    """`data` is None for a typed input."""
    options = asked.options
    name = name_given(options.year, options.day, asked.source or "")
    text = options.pasted_input if data is None else read_text(data)
    return text, identify(
        text, name, fingerprints(), skip_unreadable=options.skip_unreadable, is_typed=data is None
    )


def _ours(solved: Solved, text: str, asked: Asked) -> Outcome:
    result, t, picture, foot = solved.result, asked.t, None, []
    if not asked.options.claims:  # a check shows nothing that could give an answer away
        alt = t(f"sub-alt.day{result.day}")
        panels = _panels(result, asked.options.parts, t)
        picture = Attachment("dive.png", lambda: chart(panels), alt).drawn()
        if isinstance(result, Dive) and not asked.options.part:
            position, aim, depth = map(str, (result.position, result.aim, result.depth))
            foot += [t("sub-final", position=position, aim=aim, depth=depth), ""]
    # A cut file can go unnoticed only on day 1: a cut depth is still a number.
    may_be_cut = isinstance(result, Sonar) and not solved.is_test
    foot += _what_was_read(result.count, text, asked, may_be_cut=may_be_cut)
    foot += _what_was_left_out(solved.left_out, t)
    answers = {part: str(answer) for part, answer in enumerate(result.answers, 1)}
    summed_parts = (1, 2) if solved.entries else ()
    solution = _Solution(solved.puzzle, answers, solved.doubts, summed_parts)
    title = t(f"sub-title.day{result.day}", puzzle=solved.puzzle.name(t))
    reply, is_settled = _reply(solution, asked, title, foot)
    return Outcome(replace(reply, picture=picture), is_settled)


def _reply(solution: _Solution, asked: Asked, title: str, foot: list[str]) -> Outcome:
    """A line for each part: its answer or, for a check, whether the member's is right."""
    t, answers, doubts = asked.t, solution.answers, solution.doubts
    claims = by_part(asked.options.claims_by_part, answers)
    lines, verdicts = [doubt.line(t) for doubt in doubts], {}
    # The member wrote one number with a space in it, such as "70 613".
    if len(claims) == 2 and "".join(claims.values()) in answers.values():
        return Outcome(Reply("\n".join([*lines, t("sub-number-split"), "", *foot]), title))
    for part in claims or asked.options.parts:
        if part not in solution.puzzle.parts:
            lines.append(t("sub-no-such-part", part=part))
        elif part not in answers:
            lines.append(t("sub-part-too-slow", part=part))
        elif not (answer := answers[part]):
            lines.append(t("sub-part-failed", part=part))
        elif claims:
            verdicts[part] = verdict = judge(claims[part], answer, is_doubted=bool(doubts))
            lines.append(t(f"sub-verdict.{verdict}", part=part))
        else:
            lines.append(t("sub-answer", part=part, answer=f"||{_as_it_is(answer, t)}||"))
    buttons = _line_buttons(solution, verdicts, asked)
    is_for_either = len(asked.options.claims_by_part) == 1 and 2 in solution.puzzle.parts
    if is_for_either and not {Verdict.RIGHT, Verdict.OTHER_CASE} & set(verdicts.values()):
        lines.append(t("sub-name-part-2"))
    below = ["", t("sub-lines-offer")] if buttons else []
    text = "\n".join([*lines, "", *foot, *below])
    is_right = set(verdicts.values()) == {Verdict.RIGHT}
    is_settled = is_right or bool(verdicts and not doubts)
    colour = Colour.WON if is_right else Colour.LOST if is_settled else Colour.NEUTRAL
    return Outcome(Reply(text, title, colour, controls=buttons), is_settled)


def _line_buttons(
    solution: _Solution, verdicts: Mapping[int, Verdict], asked: Asked
) -> list[Button]:
    """A button for each wrong part that is a sum. Only a second button has to name its part."""
    wrong = (part for part, verdict in verdicts.items() if verdict in (*MISTAKES, Verdict.OTHER))
    parts = [part for part in wrong if part in solution.summed_parts]
    labels, (year, day) = ("sub-lines-button", "sub-lines-button.second"), solution.puzzle
    return [
        Button(asked.t(label), "🔎", LINE_BY_LINE, f"{asked.ticket} {year} {day} {part}")
        for label, part in zip(labels, parts, strict=False)
    ]


def _as_it_is(answer: str, t: Wording) -> str:
    """An answer made safe to show, since some are taken from the member's file."""
    is_plain = len(answer) <= _LONGEST_ANSWER and re.fullmatch(r"[A-Za-z0-9,=-]+", answer)
    return t.masked(answer, _LONGEST_ANSWER) if is_plain else t.quoted(answer, _LONGEST_ANSWER)


def _what_was_read(count: int, text: str, asked: Asked, *, may_be_cut: bool) -> list[str]:
    """Many cuts cannot be detected, so the member is shown the end, to compare with the site."""
    t, text = asked.t, text.rstrip()
    parts = [t.quoted(asked.source)] if asked.source else []
    parts.append(t("sub-lines-read", count=count))
    if may_be_cut or len(text) > _SEEN_WHOLE:
        parts.append(t("sub-ends-with", quote=t.quoted(text[-_TAIL:].replace("\n", "⏎"))))
    line = " · ".join(parts)
    return [line, t("sub-only-if-whole")] if may_be_cut else [line]


def _what_was_left_out(left_out: LeftOut, t: Wording) -> list[str]:
    lines = []
    if left_out.titles:
        titles = ", ".join(t.quoted(title, 40) for title in left_out.titles)
        lines.append(t("sub-titles-skipped", titles=titles))
    if left_out.skipped:
        for number, line in left_out.first_skipped:
            lines.append(t("sub-skipped-line", line=str(number), quote=t.quoted(line, 30)))
        if others := left_out.skipped - len(left_out.first_skipped):
            lines.append(t.and_more(others))
    return lines


def _panels(puzzle: Sonar | Dive, parts: Sequence[int], t: Wording) -> list[Panel]:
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
        for part in parts
    ]
