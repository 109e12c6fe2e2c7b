"""The answers to `!sub`."""

import re
from collections.abc import Mapping

from bot.core.decoding import read_text
from bot.core.refusal import Refusal
from bot.core.reply import Attachment, Button, Colour, Reply, Style
from bot.core.wording import Wording
from bot.games.submarine.chart import Panel, chart
from bot.games.submarine.claims import NUMBER, Claims
from bot.games.submarine.doubts import Doubt
from bot.games.submarine.fingerprints import fingerprints
from bot.games.submarine.inputs import ForLibrary, Solved, identify
from bot.games.submarine.library import require_solved
from bot.games.submarine.naming import name_given
from bot.games.submarine.options import SubOptions
from bot.games.submarine.puzzles import Dive, Sonar
from bot.games.submarine.reader import LeftOut
from bot.games.submarine.recognition import Question

PICK = "sub-pick"
Answers = Mapping[int, str | None]  # by part; None for one that failed
_LONGEST_ANSWER = 200


def answer(
    data: bytes | None, options: SubOptions, source: str | None, t: Wording
) -> Reply | ForLibrary:
    """Answer an input, or say what the library must solve.

    `data` is None for a typed input. This reads and draws, so it runs in a worker.
    """
    name = name_given(options.year, options.day, source or "")
    text = options.pasted_input if data is None else read_text(data)
    found = identify(
        text, name, fingerprints(), skip_unreadable=options.skip_unreadable, is_typed=data is None
    )
    if isinstance(found, Solved):
        return _ours(found, options.claims, source, t)
    require_solved(found.puzzle)
    return found


def library_answer(
    found: ForLibrary, answers: Answers, claims: Claims, source: str | None, t: Wording
) -> Reply:
    if not any(answers.values()):
        key = "sub-unreadable" if found.doubt else "sub-our-fault"
        raise Refusal(key, puzzle=found.puzzle.name)
    lines = _answer_lines(answers, claims, found.doubt, t)
    lines += ["", _lines_read(found.text.count("\n") + 1, source, t)]
    title = t("sub-title", puzzle=found.puzzle.name(t))
    return Reply("\n".join(lines), title, _colour(answers, claims, found.doubt))


def refused(refusal: Refusal, source: str | None, ticket: str, t: Wording) -> Reply:
    """The reply to a refused input.

    A question's buttons hold `ticket`, which finds the input again.
    """
    heading = t("sub-refused-file", file=t.quoted(source)) if source else t("sub-refused")
    puzzles = refusal.puzzles if isinstance(refusal, Question) else []
    buttons = [
        Button(each.name(t), None, PICK, f"{ticket} {each.year} {each.day}", Style.MAIN)
        for each in puzzles
    ]
    return Reply(f"{heading}\n{t.refusal(refusal)}", controls=buttons)


def _ours(solved: Solved, claims: Claims, source: str | None, t: Wording) -> Reply:
    result, picture = solved.result, None
    answers = {part: str(answer) for part, answer in enumerate(result.answers, 1)}
    lines = [*_answer_lines(answers, claims, solved.doubt, t), ""]
    if not claims:  # a check shows nothing that could give an answer away
        alt = t(f"sub-alt.day{result.day}")
        picture = Attachment("dive.png", lambda: chart(_panels(result, t)), alt).drawn()
        if isinstance(result, Dive):
            position, aim, depth = map(str, (result.position, result.aim, result.depth))
            lines += [t("sub-final", position=position, aim=aim, depth=depth), ""]
    lines += [_lines_read(result.count, source, t), *_what_was_left_out(solved.left_out, t)]
    title = t(f"sub-title.day{result.day}", puzzle=solved.puzzle.name(t))
    return Reply("\n".join(lines), title, _colour(answers, claims, solved.doubt), picture)


def _answer_lines(answers: Answers, claims: Claims, doubt: Doubt | None, t: Wording) -> list[str]:
    """A line for each part: its answer, or, for a check, whether the member's is right."""
    asked = _by_part(claims)
    lines = [doubt.line(t)] if doubt else []
    # The member wrote one number with a space in it, such as "70 613".
    if len(asked) == 2 and "".join(asked.values()) in answers.values():
        return [*lines, t("sub-number-split")]
    for part in asked or (1, 2):
        if part not in answers:
            lines.append(t("sub-no-such-part", part=part))
        elif not (answer := answers[part]):
            lines.append(t("sub-part-failed" if doubt else "sub-part-our-fault", part=part))
        elif asked:
            verdict = _verdict(asked[part], answer, doubt)
            lines.append(t(f"sub-verdict.{verdict}", part=part))
        else:
            lines.append(t("sub-answer", part=part, answer=f"||{_as_it_is(answer, t)}||"))
    return lines


def _colour(answers: Answers, claims: Claims, doubt: Doubt | None) -> Colour:
    pairs = ((claim, answers.get(part)) for part, claim in _by_part(claims).items())
    verdicts = {_verdict(claim, answer, doubt) for claim, answer in pairs if answer}
    if verdicts == {"right"}:
        return Colour.WON
    return Colour.LOST if verdicts and not doubt else Colour.NEUTRAL


def _by_part(claims: Claims) -> dict[int, str]:
    return {part: claim for part, claim in enumerate(claims, 1) if claim is not None}


def _as_it_is(answer: str, t: Wording) -> str:
    """An answer made safe to show, since some are taken from the member's file."""
    is_plain = len(answer) <= _LONGEST_ANSWER and re.fullmatch(r"[A-Za-z0-9,=-]+", answer)
    return t.masked(answer, _LONGEST_ANSWER) if is_plain else t.quoted(answer, _LONGEST_ANSWER)


def _verdict(claim: str, answer: str, doubt: Doubt | None) -> str:
    # An answer with leading zeros is compared as text.
    is_number = NUMBER.fullmatch(answer) and answer == str(int(answer))
    if is_number and not NUMBER.fullmatch(claim):
        return "not-a-number"
    if claim == answer or (is_number and int(claim) == int(answer)):
        return "right"
    if doubt:  # our own answer may be the wrong one
        return "other"
    if not is_number:
        return "wrong"
    return "high" if int(claim) > int(answer) else "low"


def _lines_read(count: int, source: str | None, t: Wording) -> str:
    read = t("sub-lines-read", count=count)
    return f"{t.quoted(source)} · {read}" if source else read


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
