"""The screen's menus: the sheet or the separator, the first row, the columns and the encoding."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice

from bot.core.reply import Menu, Option, length
from bot.core.wording import Wording
from bot.features.lists.reading.proposal import Content, View
from bot.features.lists.reading.tables import (
    EVERY_COLUMN,
    EVERY_SHEET,
    NO_CLUES,
    Row,
    Source,
    cell_of,
    filled,
)
from bot.features.lists.screen.tickets import ScreenControl, Ticket
from bot.plumbing.decoding import RARE_ENCODINGS, read_text

_PAGE = 22  # a menu has 25 options: these, "all" or "none", and a way to each neighbouring page
_LABEL, _DESCRIPTION = 40, 90
_LONGEST = 100  # Discord's limit, for a label as for a description
_ENCODINGS = ("cp1252", *RARE_ENCODINGS)


@dataclass(frozen=True, slots=True)
class Menus:
    view: View
    ticket: Ticket
    t: Wording

    def of(self, source: Source, content: Content) -> Iterator[Menu]:
        view, t, table = self.view, self.t, self.view.picked[0]
        if len(view.sheets) > 1:
            sheets = range(1, len(view.sheets) + 1)
            yield self._paged("sheet", sheets, self._sheet, (EVERY_SHEET, t("screen-sheet.every")))
        yield self._menu(
            "separator", [(each, t(f"screen-separator.{each}"), "") for each in view.separators]
        )
        rows = [number for number, row in enumerate(table.rows, 1) if filled(row)]
        yield self._paged("first_row", rows, self._row)
        used = {at for each in view.picked for row in each.rows for at, c in enumerate(row, 1) if c}
        if len(columns := sorted(used)) > 1:
            every = EVERY_COLUMN, t("screen-words.every")
            yield self._paged("words", columns, partial(self._column, "words"), every)
        if view.choices.words != EVERY_COLUMN:
            others, none = [n for n in columns if n != view.choices.words], t("screen-clues.none")
            yield self._paged("clues", others, partial(self._column, "clues"), (NO_CLUES, none))
        if not content.is_unicode:
            assert isinstance(source.content, bytes)
            accented = b" ".join(islice((w for w in source.content.split() if not w.isascii()), 9))
            samples = {each: read_text(accented, each) for each in _ENCODINGS}
            yield self._menu(
                "encoding",
                [(each, t(f"screen-encoding.{each}"), samples[each]) for each in samples],
            )

    def _sheet(self, number: int) -> tuple[str, str]:
        sheet = self.view.sheets[number - 1]
        label = self.t("screen-sheet", name=self.t.masked(sheet.name or str(number), _LABEL))
        return label, _joined(next(filter(filled, sheet.rows), []))

    def _row(self, number: int) -> tuple[str, str]:
        row = self.view.picked[0].rows[number - 1]
        return self.t("screen-first-row", number=number), _joined(row)

    def _column(self, role: str, number: int) -> tuple[str, str]:
        label, table = self.t(f"screen-{role}", number=number), self.view.picked[0]
        if heading := self.t.masked(cell_of(table.heading, number), _LABEL):
            label += f" · {heading}"
        rows = table.rows[table.first_row - 1 :: table.step][:50]
        return label, _joined([cell_of(row, number) for row in rows])

    def _paged(
        self,
        field: str,
        numbers: Sequence[int],
        describe: Callable[[int], tuple[str, str]],
        *special: tuple[int, str],
    ) -> Menu:
        """A menu of the page that holds the current number. Picking a neighbour turns the page."""
        current = getattr(self.view.choices, field)
        start = numbers.index(current) // _PAGE * _PAGE if current in numbers else 0
        options = [(number, label, "") for number, label in special]
        for at in range(max(0, start - 1), min(len(numbers), start + _PAGE + 1)):
            label, description = describe(numbers[at])
            if not start <= at < start + _PAGE:
                description = self.t("screen-page.before" if at < start else "screen-page.after")
            options.append((numbers[at], label, description))
        return self._menu(field, options)

    def _menu(self, field: str, options: Sequence[tuple[object, str, str]]) -> Menu:
        current = getattr(self.view.choices, field)
        return Menu(
            ScreenControl.CHOOSE,
            field,
            [
                Option(
                    _fitted(label),
                    self.ticket.after(**{field: value}),
                    _fitted(self.t.masked(description, _DESCRIPTION)),
                    is_chosen=value == current,
                )
                for value, label, description in options
            ],
        )


def _joined(cells: Row) -> str:
    return " · ".join(filled(cells)[:6])


def _fitted(text: str) -> str:
    """An emoji may count double, and so does an "@" once it is masked."""
    while length(text) > _LONGEST:
        text = text[:-2] + "…"
    return text
