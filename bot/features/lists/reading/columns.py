"""Which rows of a table are its heading, and which columns its words and their clues."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from bot.features.lists.reading import headings
from bot.features.lists.reading.cells import (
    as_word,
    first_synonym,
    is_plainly_a_word,
    with_one_article,
)
from bot.features.lists.reading.headings import is_among
from bot.features.lists.reading.ways import Layout, Table
from bot.games.hangman.guesses import headword
from bot.resources import DATA
from bot.text.spelling import LANGUAGES, spell

_ROWS_ABOVE_HEADING = 5
_SAMPLE = 300
_WIDEST = 60


def lift_heading(table: Table) -> None:
    """Move the titles and the heading out of the rows."""
    rows = table.rows
    if table.heading or table.layout == Layout.SPACES:
        return
    for index, row in enumerate(rows[:_ROWS_ABOVE_HEADING]):
        above = [cell for each in rows[:index] for cell in filled(each)]
        below = rows[index + 1 :][:_SAMPLE]
        # Below a word, a lone "mot" is just another word.
        is_in_place = len(filled(row)) > 1 or not any(map(str.isalpha, above))
        if (
            len(above) <= index
            and is_in_place
            and _is_heading(row, below, table.layout)
            and not _is_above_headings(row, below)
        ):
            table.titles += above
            table.heading, table.rows = row, rows[index + 1 :]
            return
    is_wide = 2 * sum(len(filled(row)) > 1 for row in rows[:_SAMPLE]) > len(rows[:_SAMPLE])
    while len(rows) > 1 and len(first := filled(rows[0])) == 1:
        # In a list of long phrases, the first is an entry like the others.
        is_long = " " in first[0].strip() and not _is_of_phrases(rows[1:_SAMPLE])
        is_odd = not is_plainly_a_word(first[0]) and (is_wide or is_long)
        if not (is_odd or headings.is_title(first[0])):
            break
        table.titles.append(rows.pop(0)[0] or first[0])
        if len(table.titles) >= _ROWS_ABOVE_HEADING:
            break


def lift_sections(table: Table) -> None:
    """Move the titles of sections out of the rows.

    Among lower-case words that have clues, a capitalised line without one may be such a title.
    """
    rows = table.rows
    if all(
        any(is_among(cell, kind) for cell in table.heading)
        for kind in (headings.WORDS, headings.CLUES)
    ):
        return  # under such a heading, each row is an entry
    wide = [row for row in rows[:_SAMPLE] if len(filled(row)) > 1]
    if 2 * sum(row[0].strip()[:1].islower() for row in wide) < len(rows[:_SAMPLE]):
        return
    lone = [
        index
        for index, (row, below) in enumerate(pairwise(rows))
        if row[0].strip()[:1].isupper() and len(filled(row)) == 1 < len(filled(below))
    ]
    # Unless the list starts with a title and has several, such a line may be a name, as "Vésuve"
    # is.
    is_in_sections = len(lone) > 1 and lone[0] == 0
    titles = {at for at in lone if is_in_sections or _is_no_name(rows[at][0])}
    table.titles += [rows[at][0] for at in sorted(titles)]
    table.rows = [row for at, row in enumerate(rows) if at not in titles]


def is_all_words(table: Table) -> bool:
    """Whether every cell is a word of the list, and none a translation or a category."""
    rows = [filled(row) for row in table.rows[:_SAMPLE]]
    if table.layout != Layout.CELLS or len(filled(table.heading)) > 1:
        return False
    if len(rows) == 1 or max(map(len, rows)) > _WIDEST:
        return True
    cells = [cell for row in rows for cell in row]
    if sum(map(is_plainly_a_word, cells)) < 0.9 * len(cells):
        return False
    columns = [column for column in sampled_columns(table) if column]
    if any(len(set(column)) < 0.8 * len(column) for column in columns):
        return False
    languages = list(map(_language, columns))
    if len(columns) == 2:
        return languages[0] is not None and languages[0] == languages[1]
    return len({*languages} - {None}) <= 1


def word_column(table: Table) -> int:
    for index, cell in enumerate(table.heading):
        if is_among(cell, headings.WORDS):
            return index

    def promise(index: int, column: list[str]) -> float:
        """How much a column looks like words.

        A column of categories scores low, since it repeats.
        """
        is_aside = _is_under(table, index, headings.LABELS | headings.CLUES)
        is_first_of_pair = table.layout == Layout.PAIRS and not index
        cells = map(first_synonym if is_first_of_pair else with_one_article, column)
        plain = {cell for cell in cells if is_plainly_a_word(cell)}
        brevity = sum(1 if " " not in cell.strip() else 0.8 for cell in plain)
        return brevity / len(table.rows[:_SAMPLE]) / (3 if is_aside else 1)

    scores = [promise(*each) for each in enumerate(sampled_columns(table))]
    # In a pair the word nearly always comes first, so a few odd rows must not turn it round.
    if len(scores) == 2:
        return int(scores[1] >= 2 * scores[0] and scores[1] > 0)
    return next((at for at, score in enumerate(scores) if score >= 0.75 * max(scores)), 0)


def first_text_column(table: Table) -> int:
    """A column of numbers, such as the entries' ranks, holds no words."""
    columns = enumerate(sampled_columns(table))
    return next((at for at, column in columns if any(map(_has_text, column))), 0)


def clue_column(table: Table, words: int) -> int | None:
    """The column of clues.

    It is one that is headed as such, or else the next with text in it, or else the one before the
    words.
    """
    texts = [
        index
        for index, column in enumerate(sampled_columns(table))
        if index != words
        and 2 * sum(map(_has_text, column)) > len(column)
        and not _is_under(table, index, headings.SOUNDS)
    ]
    named = [
        index
        for index, column in enumerate(sampled_columns(table))
        if index != words and column and _is_under(table, index, headings.CLUES)
    ]
    after = [index for index in texts if index > words]
    after.sort(key=lambda index: not _is_under(table, index, headings.LANGUAGES))
    before = [i for i in texts if i < words and not _is_under(table, i, headings.LABELS)]
    return next(iter(named + after + before[::-1]), None)


def filled(row: Sequence[str]) -> list[str]:
    return [cell for cell in row if cell.strip()]


def _is_of_phrases(rows: list[list[str]]) -> bool:
    return 2 * sum(len(filled(row)[0].split()) > 2 for row in rows) > len(rows)


def _is_no_name(line: str) -> bool:
    word = spell(as_word(line))
    noun = headword(word)  # "Les animaux" is a title, where "Le Havre" is a name
    singulars = (word, noun[:-1], noun.removesuffix("ux") + "l")
    is_common = any(each in _shipped(language) for each in singulars for language in LANGUAGES)
    return is_common or not is_plainly_a_word(line)


def _is_above_headings(row: list[str], below: list[list[str]]) -> bool:
    """Whether the rows below look like headings too, in which case this row is not the heading.

    It may be a title, or the entry "English;anglais" in a list of languages.
    """
    rows = [filled(each) for each in below[: min(2, len(filled(row)))]]
    is_wide = bool(rows) and all(len(each) > 1 for each in rows)
    return is_wide and all(is_among(cell, headings.KNOWN) for each in rows for cell in each)


def _is_heading(row: list[str], below: list[list[str]], layout: Layout) -> bool:
    cells = filled(row)
    known = sum(is_among(cell, headings.KNOWN) for cell in cells)
    names_words = any(is_among(cell, headings.WORDS) for cell in cells)
    is_plain = any(is_among(cell, headings.PLAIN_WORDS) for cell in cells)
    capitals = sum(filled(each)[0].strip()[:1].isupper() for each in below)
    stands_out = cells[0].strip()[:1].isupper() and 2 * capitals < len(below)
    if len(cells) == 1:
        return bool(below) and (is_plain or (stands_out and names_words))
    if all(is_among(cell, headings.WORDS) for cell in cells):  # such as "réponse;answer"
        return stands_out
    if layout == Layout.PAIRS:  # "mot : suite de lettres" is an entry like the others
        return names_words and known == len(cells)
    is_even = bool(below) and all(len(each) == len(row) for each in below)
    above_numbers = is_even and any(
        _has_text(cell) and all(each[index].strip().isdecimal() for each in below)
        for index, cell in enumerate(row)
    )
    is_terse = all(len(cell.split()) < 3 for cell in cells)
    return (
        (known > 1 and 2 * known > len(cells))
        or above_numbers
        or (names_words and known > 1)
        or ((is_plain or (names_words and stands_out)) and is_even and is_terse)
    )


def sampled_columns(table: Table) -> list[list[str]]:
    """Each column's filled cells, sampled all along the table, since a sorted list starts oddly."""
    rows = table.rows[:: max(1, len(table.rows) // _SAMPLE)][:_SAMPLE]
    width = min(_WIDEST, max(map(len, rows), default=0))
    return [filled([row[index] for row in rows if index < len(row)]) for index in range(width)]


def _is_under(table: Table, index: int, kind: frozenset[str]) -> bool:
    return index < len(table.heading) and is_among(table.heading[index], kind)


def _has_text(cell: str) -> bool:
    return bool(re.search(r"[^\W\d]{2}", cell))


def _language(column: list[str]) -> str | None:
    """The language whose shipped dictionary holds at least half of a column, if there is one."""
    words = [spell(as_word(cell)) for cell in column]
    known = {language: sum(map(_shipped(language).__contains__, words)) for language in LANGUAGES}
    best = max(known, key=known.__getitem__)
    return best if 2 * known[best] >= len(words) else None


@cache
def _shipped(language: str) -> frozenset[str]:
    lines = (DATA / "words" / f"{language}.tsv").read_text(encoding="utf-8").splitlines()
    return frozenset(line.partition("\t")[0] for line in lines)
