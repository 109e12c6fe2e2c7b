"""The answers to `!sub`."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.core.refusal import Refusal
from bot.core.reply import Attachment, Button, Colour, Reply, Style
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
from bot.features.submarine.puzzles.recognition import Question
from bot.features.submarine.puzzles.verdicts import MISTAKES, Answers, Verdict, by_part, judge
from bot.plumbing.decoding import read_text

PICK, LINE_BY_LINE = "sub-pick", "sub-lines"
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
    doubt: Doubt | None
    summed_parts: Sequence[int]
    may_be_cut: bool  # whether a cut file could have gone unnoticed


def answer(data: bytes | None, asked: Asked) -> Outcome | ForLibrary:
    """Answer an input, or say what the library must solve. This draws, so it runs in a worker."""
    text, found = _read(data, asked)
    if isinstance(found, Solved):
        return _ours(found, text, asked)
    require_solved(found.puzzle)
    return found


def answer_by_line(data: bytes | None, asked: Asked, part: int) -> Reply:
    return line_by_line(_read(data, asked)[1], part, asked.t)


def library_answer(found: ForLibrary, answers: Answers, asked: Asked) -> Outcome:
    if not any(answers.values()):
        key = "sub-unreadable" if found.doubt else "sub-our-fault"
        raise Refusal(key, puzzle=found.puzzle.name)
    known, t = found.fingerprint, asked.t
    solution = _Solution(
        found.puzzle, answers, found.doubt, known.summed_parts, not known.has_fixed_length
    )
    foot = [_lines_read(found.text.count("\n") + 1, found.text, asked)]
    return _reply(solution, asked, t("sub-title", puzzle=found.puzzle.name(t)), foot)


def refused(refusal: Refusal, asked: Asked) -> Reply:
    t, source = asked.t, asked.source
    heading = t("sub-refused-file", file=t.quoted(source)) if source else t("sub-refused")
    puzzles = refusal.puzzles if isinstance(refusal, Question) else []
    buttons = [
        Button(each.name(t), None, PICK, f"{asked.ticket} {each.year} {each.day}", Style.MAIN)
        for each in puzzles
    ]
    return Reply(f"{heading}\n{t.refusal(refusal)}", controls=buttons)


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
        picture = Attachment("dive.png", lambda: chart(_panels(result, t)), alt).drawn()
        if isinstance(result, Dive):
            position, aim, depth = map(str, (result.position, result.aim, result.depth))
            foot += [t("sub-final", position=position, aim=aim, depth=depth), ""]
    foot += [_lines_read(result.count, text, asked), *_what_was_left_out(solved.left_out, t)]
    answers = {part: str(answer) for part, answer in enumerate(result.answers, 1)}
    summed_parts = (1, 2) if solved.entries else ()
    # A cut file can go unnoticed only on day 1: a cut depth is still a number.
    solution = _Solution(
        solved.puzzle, answers, solved.doubt, summed_parts, isinstance(result, Sonar)
    )
    title = t(f"sub-title.day{result.day}", puzzle=solved.puzzle.name(t))
    reply, is_settled = _reply(solution, asked, title, foot)
    return Outcome(replace(reply, picture=picture), is_settled)


def _reply(solution: _Solution, asked: Asked, title: str, foot: list[str]) -> Outcome:
    """A line for each part: its answer or, for a check, whether the member's is right."""
    t, answers, doubt = asked.t, solution.answers, solution.doubt
    claims = by_part(asked.options.claims, answers)
    lines, verdicts = [doubt.line(t)] if doubt else [], {}
    # The member wrote one number with a space in it, such as "70 613".
    if len(claims) == 2 and "".join(claims.values()) in answers.values():
        return Outcome(Reply("\n".join([*lines, t("sub-number-split"), "", *foot]), title))
    for part in claims or (1, 2):
        if part not in answers:
            lines.append(t("sub-no-such-part", part=part))
        elif not (answer := answers[part]):
            lines.append(t("sub-part-failed" if doubt else "sub-part-our-fault", part=part))
        elif claims:
            verdicts[part] = verdict = judge(claims[part], answer, is_doubted=bool(doubt))
            lines.append(t(f"sub-verdict.{verdict}", part=part))
        else:
            lines.append(t("sub-answer", part=part, answer=f"||{_as_it_is(answer, t)}||"))
    buttons = _line_buttons(solution, verdicts, asked)
    lines += _advice(solution, verdicts, asked)
    below = ["", t("sub-lines-offer")] if buttons else []
    text = "\n".join([*lines, "", *foot, *below])
    is_right = set(verdicts.values()) == {Verdict.RIGHT}
    is_settled = is_right or bool(verdicts and not doubt)
    colour = Colour.WON if is_right else Colour.LOST if is_settled else Colour.NEUTRAL
    return Outcome(Reply(text, title, colour, controls=buttons), is_settled)


def _advice(solution: _Solution, verdicts: Mapping[int, Verdict], asked: Asked) -> list[str]:
    lines, is_for_either = [], len(asked.options.claims) == 1 and 2 in solution.answers
    if solution.may_be_cut and any(verdict in MISTAKES for verdict in verdicts.values()):
        lines.append(asked.t("sub-only-if-whole"))
    if is_for_either and not {Verdict.RIGHT, Verdict.OTHER_CASE} & set(verdicts.values()):
        lines.append(asked.t("sub-name-part-2"))
    return lines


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


def _lines_read(count: int, text: str, asked: Asked) -> str:
    """Many cuts cannot be detected, so the member is shown the end, to compare with the site."""
    t, text = asked.t, text.rstrip()
    parts = [t.quoted(asked.source)] if asked.source else []
    parts.append(t("sub-lines-read", count=count))
    if len(text) > _SEEN_WHOLE:
        parts.append(t("sub-ends-with", quote=t.quoted(text[-_TAIL:].replace("\n", "⏎"))))
    return " · ".join(parts)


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
