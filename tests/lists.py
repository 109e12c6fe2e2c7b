"""Making and reading the files of word lists."""

import io

import openpyxl

from bot.core.wording import Wording
from bot.features.lists.reading.bare import read_bare
from bot.features.lists.reading.entries import Reading
from bot.features.lists.reading.manual import read_at_once, read_with
from bot.features.lists.reading.proposal import content_of
from bot.features.lists.reading.tables import Choices, Source
from bot.features.lists.screen.drawing import Screen, screen
from bot.features.lists.screen.tickets import Ticket
from tests.club import parts_of, private_text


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


def gives(source, is_wanted):
    """Whether a source gives a wanted reading: at once, or else on its screen."""
    reading = at_once(source)
    return is_wanted(reading) if reading else taps_needed(source, is_wanted) is not None


def bare_reading(source):
    """What a ban or a removal takes from a source."""
    reading = Reading(LENGTHS)
    read_bare(content_of(source), None, reading)
    return reading


def listed(reading):
    return "|".join(f"{word}={clue}" if clue else word for word, clue in reading.clues.items())


def menus_of(message):
    """The options of each menu of a screen, by what the menu chooses."""
    menus = (part for part in parts_of(message) if "options" in part)
    return {menu["custom_id"].split(":")[1]: menu["options"] for menu in menus}


def chosen_on(message):
    """The label that each menu of a screen shows."""
    menus = menus_of(message).items()
    return {name: each["label"] for name, options in menus for each in options if each["default"]}


async def open_screen(club, name, content, **options):
    """Send a file with `/mots`. Returns the private answer."""
    data = content.encode() if isinstance(content, str) else content
    return private_text(await club.slash("mots", action="add", fichier=(name, data), **options))


async def choose(club, menu, label, by="alice"):
    """Pick the first option whose label holds that text. Returns what the screen then says."""
    shown = club.private(by)
    value = next(each["value"] for each in menus_of(shown)[menu] if label in each["label"])
    picking = club.member(by).select(shown, [value], custom_id=f"list-choose:{menu}:0")
    return private_text(await picking)
