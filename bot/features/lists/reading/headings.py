"""What people write above a list or a column, folded and in the singular."""

import re
from itertools import pairwise

from bot.features.lists.reading.tables import Row, Table, filled
from bot.text.spelling import fold


def _each(text: str) -> frozenset[str]:
    return frozenset(text.split())


PLAIN_WORDS = _each("mot word terme term vocabulaire vocabulary vocab lemme wort palabra")
WORDS = PLAIN_WORDS | _each(
    "expression front recto reponse answer infinitif infinitive infinitiv verbe"
)
CLUES = _each(
    "indice clue hint definition def meaning sens signification description explication traduction"
    " translation ubersetzung traduccion back verso question devinette"
)
_LANGUAGES = _each(
    "francais french fr anglais english en allemand german deutsch de espagnol spanish espanol es"
    " italien italian italiano it portugais portuguese neerlandais dutch latin"
    " frances ingles aleman franzosisch englisch francese inglese nederlands frans engels"
)
# A column with one of these headings is proposed neither for the words nor for the clues.
LABELS = _each(
    "id n no nr num numero number rang rank lecon lesson unite unit chapitre chapter semaine week"
    " niveau level difficulte difficulty categorie category theme topic type tipo class pos nature"
    " genre gender tag note score nom name date exemple example article pluriel plural preterit"
    " participe past participle prononciation pronunciation phonetique phonetic ipa audio"
)
_KNOWN = WORDS | CLUES | _LANGUAGES | LABELS
_OURS = (("mot", "indice"), ("word", "clue"))
_TITLE = re.compile(r"(?:ma |my )?(?:listes?\b|list of|word ?list|vocabula|mots? (?:de|du|a) )")
_TOP_ROWS = 10  # a heading is looked for among so many filled rows


def is_among(cell: str, headings: frozenset[str]) -> bool:
    """Whether a cell is one of those headings, as "Mots anglais" and "le sens" are."""
    words = re.findall("[a-z]+", re.sub("^l[ea]s? ", "", fold(cell[:60])))
    rest_is_known = all(word in _KNOWN or len(word) <= 3 for word in words[1:])
    is_short = 0 < len(words) <= 3 and rest_is_known
    return is_short and bool({words[0], words[0].removesuffix("s")} & headings)


def is_heading(row: Row) -> bool:
    """Whether a row of several cells is likely to name its columns."""
    cells = filled(row)
    names_a_side = any(is_among(cell, WORDS | CLUES | _LANGUAGES) for cell in cells)
    known = sum(is_among(cell, _KNOWN) for cell in cells)
    return len(cells) > 1 and names_a_side and 3 * known >= len(cells)


def our_columns(row: Row) -> tuple[int, int] | None:
    """The columns of the words and of the clues, if the row is the manual's heading."""
    names = [fold(cell).strip("\"'* ") for cell in row]
    for word, clue in _OURS:
        if names.count(word) == names.count(clue) == 1:
            return names.index(word) + 1, names.index(clue) + 1
    return None


def top_rows(table: Table) -> list[tuple[int, Row]]:
    """The first filled rows, with their numbers."""
    numbered = enumerate(table.rows[: 20 * _TOP_ROWS], 1)
    return [(number, row) for number, row in numbered if filled(row)][:_TOP_ROWS]


def may_have_a_title(table: Table) -> bool:
    """Whether the first line of a plain list stands out from the others."""
    top = top_rows(table)
    if len(top) < 2:
        return False
    line, *others = (filled(row)[0].strip() for _, row in top)
    first_gap, *gaps = (below - above for (above, _), (below, _) in pairwise(top))
    is_set_apart = first_gap > min(gaps, default=1)
    has_the_only_capital = line[0].isupper() and all(each[0].islower() for each in others)
    is_named = is_among(line, PLAIN_WORDS | _LANGUAGES) or bool(_TITLE.match(fold(line)))
    return is_set_apart or has_the_only_capital or is_named or line.endswith(":")
