"""A list's results as a message, a workbook and three CSV files. It runs in a worker."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from bot.core.reply import Attachment, Reply
from bot.core.wording import Wording
from bot.features.lists.messages import some
from bot.features.lists.sheets import Row, add_table, csv_file, workbook, write_cell
from bot.features.practice.tallies import Level, Results
from bot.text.spelling import fold

_HARDEST = 10
_NAMES_ROOM = 700
_MAX_COLUMNS = 16_000  # about all that a spreadsheet has
_MAX_SHEET_ROWS = 20_000  # a longer table would take too long to write, so it is only in its CSV
_MARKS = {Level.LEARNT: "✓", Level.FOUND: "○", Level.STRUGGLED: "~", Level.MISSED: "✗"}
_COLOURS = {
    Level.LEARNT: "#C6EFCE",
    Level.FOUND: "#DDEBF7",
    Level.STRUGGLED: "#FFEB9C",
    Level.MISSED: "#FFC7CE",
}


def report(
    name: str, tables: Sequence[str], longest: int, timezone: str, max_bytes: int, t: Wording
) -> Reply:
    results = Results(tables, longest, t.banned)
    if not results.words:
        return Reply(t("list-results-none", name=t.masked(name)))
    tables_by_kind = _tables(results, ZoneInfo(timezone), t)
    files = {
        f"{fold(name)}-{t(f'sheet-name.{kind}')}.csv": csv_file(rows)
        for kind, rows in tables_by_kind.items()
    }
    files[f"{fold(name)}-{t('sheet-name.grid')}.xlsx"] = _workbook(results, tables_by_kind, t)
    lines = _lines(results, t)
    while sum(map(len, files.values())) > max_bytes:
        largest = max(files, key=lambda file: len(files[file]))
        lines.append(t("list-file-too-large", file=t.quoted(largest)))
        del files[largest]
    attachments = [Attachment(*file) for file in files.items()]
    return Reply("\n".join(lines), t("list-results-title", name=t.masked(name)), files=attachments)


def _lines(results: Results, t: Wording) -> list[str]:
    rounds = sum(row.played for row in results.words)
    lines = [t("list-results", rounds=rounds, members=len(results.members))]
    finishers = filter(results.has_finished, results.members)
    if names := [t.escaped(results.names[member.id], 40) for member in finishers]:
        lines.append(
            t("list-finished", count=len(names), names=some(names, t, _NAMES_ROOM, len(names)))
        )
    else:
        lines.append(t("list-finished-nobody"))
    hard = results.troublesome()
    lines += ["", t("list-hardest" if hard else "list-no-trouble")]
    for word, played, found, misses in hard[:_HARDEST]:
        label = t.masked(results.written(word))
        lines.append(t("list-word-result", label=label, played=played, found=found, misses=misses))
    if len(hard) > _HARDEST:
        lines.append(t.and_more(len(hard) - _HARDEST))
    return [*lines, "", t("list-results-files")]


def _tables(results: Results, zone: ZoneInfo, t: Wording) -> dict[str, list[Row]]:
    """Each starts with its heading. Their columns are a released format."""
    kinds = [t("sheet-kind.class"), t("sheet-kind.practice")]
    tables: dict[str, list[Row]] = {
        "words": [(results.written(word), *counts) for word, *counts in results.words],
        "members": [
            (results.names[row.id], row.played, row.found, row.misses) for row in results.members
        ],
        "details": [
            (
                results.names[row.member_id],
                results.written(row.word),
                kinds[row.is_practice],
                *(row.tries, row.found, row.misses, row.hints),
                datetime.fromtimestamp(row.last_at, zone).date().isoformat(),
            )
            for row in results.tries
        ],
    }
    return {kind: [t(f"sheet-heading.{kind}").split(";"), *rows] for kind, rows in tables.items()}


def _workbook(results: Results, tables: dict[str, list[Row]], t: Wording) -> bytes:
    def fill(book: Any) -> None:
        _add_grid(book, results, t)
        for kind, rows in tables.items():
            shown = rows if len(rows) <= _MAX_SHEET_ROWS else [[t("sheet-too-long")]]
            add_table(book, t(f"sheet-name.{kind}"), shown)

    return workbook(fill)


def _add_grid(book: Any, results: Results, t: Wording) -> None:
    """A row for each member and a column for each word that has been played.

    Words that the list can no longer play are only in the other sheets, or a member could have
    learnt more words than the list has.
    """
    sheet = book.add_worksheet(t("sheet-name.grid"))
    played = [row.word for row in results.words if row.word in results.playable]
    words = played[:_MAX_COLUMNS]
    bold = book.add_format({"bold": True})
    centred = book.add_format({"bold": True, "align": "center"})
    upright = book.add_format({"bold": True, "align": "center", "rotation": 90})
    cell = {"align": "center", "border": 1, "border_color": "#FFFFFF"}
    styles = {level: book.add_format(cell | {"bg_color": _COLOURS[level]}) for level in Level}
    totals = [t(f"grid-total.{kind}") for kind in ("learnt", "found", "struggled", "missed")]
    first_word = 1 + len(totals)

    legend = t("grid-legend", words=len(results.playable))
    is_cut = len(words) < len(played)
    write_cell(sheet, 0, 0, f"{legend} {t('grid-cut', most=_MAX_COLUMNS)}" if is_cut else legend)
    write_cell(sheet, 1, 0, t("grid-member"), bold)
    for x, title in enumerate([*totals, *map(results.written, words)], 1):
        write_cell(sheet, 1, x, title, upright)
    for y, member in enumerate(results.members, 2):
        levels = results.levels[member.id]
        counts = Counter(level for word, level in levels.items() if word in results.playable)
        write_cell(sheet, y, 0, results.names[member.id], bold)
        for x, level in enumerate(reversed(Level), 1):
            write_cell(sheet, y, x, counts[level], centred)
        for x, word in enumerate(words, first_word):
            if word in levels:
                write_cell(sheet, y, x, _MARKS[levels[word]], styles[levels[word]])

    learners = Counter(row.word for row in results.tries if row.is_learnt)
    last_row = 2 + len(results.members)
    write_cell(sheet, last_row, 0, t("grid-learners"), bold)
    for x, word in enumerate(words, first_word):
        write_cell(sheet, last_row, x, learners[word], centred)
    sheet.set_column(0, 0, max([20, *map(len, results.names.values())]) + 4)
    sheet.set_column(1, first_word + len(words), 4)
    sheet.set_row(1, 130)
    sheet.freeze_panes(2, first_word)
    # On paper, each page needs the words and the names too.
    sheet.set_landscape()
    sheet.repeat_rows(1)
    sheet.repeat_columns(0)
