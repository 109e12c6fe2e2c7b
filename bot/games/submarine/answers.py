"""The answers to `!sub`."""

from bot.core.refusal import Refusal
from bot.core.reply import Attachment, Colour, Reply
from bot.core.wording import Wording, quote
from bot.games.submarine.chart import Panel, chart
from bot.games.submarine.options import SubOptions
from bot.games.submarine.puzzles import Dive, Sonar
from bot.games.submarine.reader import LeftOut, solve


def answer(data: bytes, options: SubOptions, source: str | None, t: Wording) -> Reply:
    """Reads a file and draws a chart, so call this off the event loop."""
    puzzle, left_out = solve(data, skip_unreadable=options.skip_unreadable)
    if options.claims:
        return _verdicts(puzzle, left_out, source, options.claims, t)
    lines = [
        t("sub-answer", part=part, answer=f"||{answer}||")
        for part, answer in enumerate(puzzle.answers, 1)
    ]
    if isinstance(puzzle, Dive):
        position, aim, depth = map(str, (puzzle.position, puzzle.aim, puzzle.depth))
        lines += ["", t("sub-final", position=position, aim=aim, depth=depth)]
    return Reply(
        "\n".join([*lines, "", *_what_was_read(puzzle, left_out, source, t)]),
        title=t(f"sub-title.day{puzzle.day}"),
        picture=Attachment(
            "dive.png", lambda: chart(_panels(puzzle, t)), t(f"sub-alt.day{puzzle.day}")
        ).drawn(),
    )


def _verdicts(
    puzzle: Sonar | Dive,
    left_out: LeftOut,
    source: str | None,
    claims: tuple[int | None, ...],
    t: Wording,
) -> Reply:
    judged = {
        part: "right" if claim == answer else "high" if claim > answer else "low"
        for part, (claim, answer) in enumerate(zip(claims, puzzle.answers, strict=False), 1)
        if claim is not None
    }
    lines = [t(f"sub-verdict.{verdict}", part=part) for part, verdict in judged.items()]
    return Reply(
        "\n".join([*lines, "", *_what_was_read(puzzle, left_out, source, t)]),
        title=t(f"sub-title.day{puzzle.day}"),
        colour=Colour.WON if set(judged.values()) == {"right"} else Colour.LOST,
    )


def refused(refusal: Refusal, source: str | None, t: Wording) -> Reply:
    heading = t("sub-refused-file", file=quote(source)) if source else t("sub-refused")
    return Reply(f"{heading}\n{t.refusal(refusal)}")


def _what_was_read(
    puzzle: Sonar | Dive, left_out: LeftOut, source: str | None, t: Wording
) -> list[str]:
    read = t("sub-lines-read", count=puzzle.count)
    lines = [f"{quote(source)} · {read}" if source else read]
    if left_out.titles:
        lines.append(
            t("sub-titles-skipped", titles=", ".join(quote(x, 40) for x in left_out.titles))
        )
    if left_out.skipped:
        lines.append(t("sub-skipped", count=left_out.skipped))
        for number, line in left_out.first_skipped:
            lines.append(t("sub-skipped-line", line=str(number), quote=quote(line, 30)))
        if others := left_out.skipped - len(left_out.first_skipped):
            lines.append(t("and-more", count=others))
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
