"""The screen's text and buttons, and the buttons that lead to it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.core.refusal import Refusal
from bot.core.reply import Button, Reply, Style
from bot.core.wording import Wording
from bot.features.lists import messages
from bot.features.lists.planning import Remarks
from bot.features.lists.reading.cells import SLASH_IN_A_WORD
from bot.features.lists.reading.entries import Reading, Remark
from bot.features.lists.reading.proposal import Content, View, content_of, view_of
from bot.features.lists.reading.tables import Choices, Source, cell_of, filled
from bot.features.lists.screen.menus import Menus
from bot.features.lists.screen.tickets import ScreenControl, Ticket

_ENTRIES_SHOWN = 5
_REMARKS_ROOM = 420  # for all their quotes together, so that the screen fits a phone
_LABEL = 40


@dataclass(frozen=True, slots=True)
class Screen:
    source: Source
    ticket: Ticket
    list_name: str
    lengths: range
    t: Wording


def invitation(source: Source, ticket: Ticket, t: Wording) -> Reply:
    """A typed command cannot be answered in private, so it gets a button."""
    text = t("screen-invitation", source=_name(source, t))
    if source.name:
        text += f"\n-# {t('words-file-is-public')}"
    button = Button(t("screen-open"), "🔒", ScreenControl.OPEN, ticket.line, Style.MAIN)
    return Reply(text, controls=[button])


def buttons_to(sources: Sequence[Source], request_id: int, t: Wording) -> list[Button]:
    """After an undo, a button to the screen of each source."""
    buttons = []
    for index, source in enumerate(sources):
        name = t.masked(source.name, _LABEL) if source.name and len(sources) > 1 else None
        line = Ticket(request_id, index, Choices()).line
        buttons.append(Button(name or t("screen-open"), "🔒", ScreenControl.OPEN, line))
    return buttons


def screen(shown: Screen) -> Reply:
    content, view, reading, problem = _read(shown)
    t, remarks = shown.t, Remarks.of(reading)
    ticket = Ticket.from_line(shown.ticket.after(encoding=content.encoding))
    name, count = t.masked(shown.list_name), len(reading.clues)
    lines = [t("screen-summary", source=_name(shown.source, t), count=count, name=name)]
    room = _REMARKS_ROOM // max(1, len(remarks.others) + len(remarks.refused))
    lines += messages.refusal_lines(remarks, t, room)
    for kind, texts in remarks.others.items():
        said = t(f"words-remark.{kind}", count=texts.count)
        lines.append(f"{said} {messages.quotes(texts, t, room)}")
    # The entries stand next to the menus, so that a phone shows a choice with its effect.
    lines += ["", *([t.refusal(problem)] if problem else _entries(reading, content, t))]
    menus = Menus(view, ticket, t).of(shown.source, content)
    return Reply(
        "\n".join(lines).strip(),
        t("screen-title"),
        menus=[menu for menu in menus if not all(option.is_chosen for option in menu.options)],
        controls=list(_buttons(view, reading, ticket, t)),
    )


def all_remarks(shown: Screen) -> Reply:
    file = messages.remarks_file(Remarks.of(_read(shown)[2]), shown.t)
    return Reply(shown.t("screen-remarks.file"), files=[file])


def _read(shown: Screen) -> tuple[Content, View, Reading, Refusal | None]:
    """If these choices give no list, the screen must still offer the others."""
    content = content_of(shown.source, shown.ticket.choices.encoding)
    view, reading = view_of(content, shown.ticket.choices), Reading(shown.lengths)
    if not any(filled(row) for sheet in view.sheets for row in sheet.rows):
        raise Refusal("words-none")
    try:
        reading.read(view)
    except Refusal as refusal:
        return content, view, Reading(shown.lengths), refusal
    return content, view, reading, None


def _name(source: Source, t: Wording) -> str:
    return t.quoted(source.name, 30) if source.name else t("words-typed")


def _entries(reading: Reading, content: Content, t: Wording) -> list[str]:
    """The first entries. Where the encoding is a guess, they are those that would show it wrong."""
    entries = list(reading.clues.items())
    if not content.is_unicode:
        entries.sort(key=lambda entry: (entry[0].isascii(), entry[1].isascii()))
    shown = entries[:_ENTRIES_SHOWN]
    lines = [f"> {messages.entry_line(reading.written(word), clue, t)}" for word, clue in shown]
    return lines if content.is_unicode else [t("screen-check-accents"), *lines]


def _buttons(view: View, reading: Reading, ticket: Ticket, t: Wording) -> Iterator[Button]:
    choices, has_none = view.choices, not reading.clues
    yield Button(
        t("screen-add"), "📥", ScreenControl.ADD, ticket.line, Style.GOOD, disabled=has_none
    )
    rows = (row for table in view.picked for row in table.body)
    cells = (c for row in rows for c in ([cell_of(row, choices.words)] if choices.words else row))
    if any(map(SLASH_IN_A_WORD.search, cells)):
        label = t("screen-slashes.split" if choices.joins_slashes else "screen-slashes.join")
        line = ticket.after(joins_slashes=not choices.joins_slashes)
        yield Button(label, None, ScreenControl.CHOOSE, line)
    if reading.has(Remark.NO_CLUE, Remark.LEFT_OUT):
        label = t("screen-no-clue.keep" if choices.needs_clue else "screen-no-clue.leave-out")
        yield Button(
            label, None, ScreenControl.CHOOSE, ticket.after(needs_clue=not choices.needs_clue)
        )
    if reading.refusals + len(reading.remarks) > 2:
        yield Button(t("screen-remarks"), None, ScreenControl.REMARKS, ticket.line)
