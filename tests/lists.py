"""Making and reading the files of word lists."""

import io

import openpyxl

from bot.core.wording import Wording
from bot.features.lists.reading.entries import Reading
from bot.features.lists.reading.manual import read_at_once, read_with
from bot.features.lists.reading.proposal import content_of
from bot.features.lists.reading.tables import Choices, Source
from bot.features.lists.screen.drawing import Screen, screen
from bot.features.lists.screen.tickets import Ticket


def entries(club):
    return dict(club.sql("SELECT word, clue FROM list_words"))


def workbook(change=lambda book: None, **sheets):
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    change(book)
    book.save(data)
    return data.getvalue()


def sheets_in(data):
    return openpyxl.load_workbook(io.BytesIO(data)).worksheets


LENGTHS = range(2, 26)


def as_source(name, content):
    return Source(name, content.encode() if name and isinstance(content, str) else content)


def at_once(source):
    """The reading of a source that needs no screen, or else None."""
    return read_at_once(content_of(source), LENGTHS, is_typed=not source.name)


def reading_with(source, choices):
    content = content_of(source, choices.encoding)
    return read_with(content, choices, LENGTHS) or Reading(LENGTHS)


def screen_of(source, choices=None):
    ticket = Ticket(1, 0, choices or Choices())
    return screen(Screen(source, ticket, "liste", LENGTHS, Wording("fr", "!")))


def taps_needed(source, is_wanted, most=3):
    """The fewest choices on the screen that give a wanted reading, or None."""
    reached, seen = [Choices()], set()
    for taps in range(most + 1):
        if any(is_wanted(reading_with(source, choices)) for choices in reached):
            return taps
        screens = [screen_of(source, choices) for choices in reached]
        lines = [option.value for s in screens for menu in s.menus for option in menu.options]
        lines += [b.argument for s in screens for b in s.controls if b.action == "list-choose"]
        reached = {Ticket.from_line(line).choices for line in lines} - seen
        seen |= reached
    return None
