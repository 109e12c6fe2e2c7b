"""Other ways to read the same text. A rare layout is never guessed, but offered to its owner."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, permutations

from bot.core.decoding import encoding_of, read_text
from bot.core.refusal import Refusal
from bot.core.spelling import MIN_LIST_LETTERS
from bot.features.words.reading import columns
from bot.features.words.reading.cells import is_plainly_a_word
from bot.features.words.reading.reader import Account, Reading, Source, read_table, table_of
from bot.features.words.reading.ways import EVERY_COLUMN, NO_COLUMN, Separator, Table, Way
from bot.features.words.reading.workbooks import is_workbook, sheets_of

MOST_OFFERED = 5
ENCODINGS = ("mac_roman", "cp850")  # of Excel's "CSV (Macintosh)" and "CSV (MS-DOS)"
_USUAL_CHARACTERS = frozenset("àâáäçéèêëîïíìñôöóòùûüúœßÉÀÄÖÜ’«»¿¡")
_SAMPLE_ROWS, _SAMPLE_CHARACTERS = 200, 30_000
_MOST_COLUMNS, _MOST_SHEETS = 8, 8
_EACH_FURTHER = 0.75  # each further way of one kind scores less, so that no kind fills the menu


@dataclass(frozen=True, slots=True)
class Alternative:
    way: Way
    account: Account
    entries: list[tuple[str, str]]  # the first two words as written, with their clues


def alternatives(sources: Sequence[Source], longest: int, current: Way) -> list[Alternative]:
    """The ways to offer, likeliest first.

    None gives the same words as the current way or another.
    """
    trial = _Trial(sources, longest)
    reading = trial.read(current)
    kinds = [
        _encodings(sources[0], current),
        _sheets(sources[0]),
        _separators(trial.text(current), current),
        _headings(current),
        _columns(trial.table(sources[0], current), reading, current),
        iter([(Way(), 0.6)]),
    ]
    scored = []
    for kind in kinds:
        readings = [(way, trial.read(way), likelihood) for way, likelihood in kind]
        ranked = sorted(readings, key=lambda each: -each[2] * _quality(each[1]))
        seen = [_result(reading)]
        for way, other, likelihood in ranked:
            if other.clues and (result := _result(other)) not in seen:
                score = likelihood * _quality(other) * _EACH_FURTHER ** (len(seen) - 1)
                scored.append((score, way, other, result))
                seen.append(result)
    offered: dict[object, Alternative] = {}
    for _, way, other, result in sorted(scored, key=lambda each: -each[0]):
        entries = [(other.written(word), clue) for word, clue in islice(other.clues.items(), 2)]
        offered.setdefault(result, Alternative(way, other.accounts[0], entries))
    return list(offered.values())[:MOST_OFFERED]


class _Trial:
    """Reads only the top of each text, since a list may be long and its ways are many."""

    def __init__(self, sources: Sequence[Source], longest: int) -> None:
        self._sources = sources
        self._lengths = range(MIN_LIST_LETTERS, longest + 1)
        self._tables: dict[tuple[str | None, Way], Table] = {}

    def text(self, way: Way) -> str:
        name, content = self._sources[0]
        if is_workbook(name or ""):
            rows = self.table(self._sources[0], Way(sheet=way.sheet, separator=Separator.NONE)).rows
            return "\n".join(row[0] for row in rows if len(row) == 1)
        return content if isinstance(content, str) else read_text(content, way.encoding)

    def table(self, source: Source, way: Way) -> Table:
        every = EVERY_COLUMN if way.words == EVERY_COLUMN else None
        split_as = Way(way.encoding, way.sheet, way.separator, words=every)
        if (source.name, split_as) not in self._tables:
            self._tables[source.name, split_as] = table_of(_top_of(source, way), split_as)
        table = self._tables[source.name, split_as]
        return replace(table, rows=table.rows[:_SAMPLE_ROWS], titles=table.titles[:_SAMPLE_ROWS])

    def read(self, way: Way) -> Reading:
        reading = Reading(self._lengths)
        try:
            for source in self._sources:
                read_table(self.table(source, way), source, way, reading)
        except Refusal:
            return Reading(self._lengths)
        return reading


def _result(reading: Reading) -> object:
    return tuple(reading.clues.items())


def _top_of(source: Source, way: Way) -> Source:
    """The top of a long text, with some later lines that have accents, where encodings differ."""
    if isinstance(source.content, str) or is_workbook(source.name or ""):
        return source
    text = read_text(source.content, way.encoding)
    if len(text) > _SAMPLE_CHARACTERS and not text.lstrip().startswith(("[", "{")):
        lines = text.split("\n")
        accented = (line for line in lines[_SAMPLE_ROWS // 2 :] if not line.isascii())
        text = "\n".join([*lines[: _SAMPLE_ROWS // 2], *islice(accented, _SAMPLE_ROWS // 4)])
    return Source(source.name, text)


def _quality(reading: Reading) -> float:
    """How good a reading looks, from 0 to 1.

    It is best with few refusals, few repeats, short words, and clues that are not ids.
    """
    words = len(reading.clues)
    taken = words / max(1, words + reading.refusals + len(reading.repeated))
    short = sum(map(is_plainly_a_word, reading.clues)) / max(1, words)
    clues = {clue for clue in reading.clues.values() if clue and not clue[-1].isdigit()}
    clued = len(clues) / max(1, words)
    return taken * (0.6 + 0.4 * short) * (0.6 + 0.4 * clued)


Candidates = Iterator[tuple[Way, float]]  # each way with how likely it is, from 0 to about 1


def _encodings(source: Source, current: Way) -> Candidates:
    """Other encodings, for a file that was read as Windows-1252, which almost any bytes can be."""
    name, data = source
    if (
        isinstance(data, str)
        or is_workbook(name or "")
        or encoding_of(data).lower().startswith("utf")
    ):
        return

    def usual(encoding: str | None) -> int:
        return sum(map(read_text(data, encoding).count, _USUAL_CHARACTERS))

    now = usual(current.encoding)
    for encoding in (None, *ENCODINGS):
        gain = usual(encoding) / max(1, now)
        yield replace(current, encoding=encoding), 1 + min(gain, 99) if gain > 1 else 0.1


def _sheets(source: Source) -> Candidates:
    name, data = source
    if isinstance(data, bytes) and is_workbook(name or ""):
        yield from ((Way(sheet=sheet), 2) for sheet, _ in islice(sheets_of(data), _MOST_SHEETS))


def _separators(text: str, current: Way) -> Candidates:
    lines = [line.strip() for line in text[:_SAMPLE_CHARACTERS].split("\n") if line.strip()]
    dashed = "\n".join(lines).replace("–", "-").replace("—", "-").split("\n")
    for separator in Separator:
        share = sum(separator in line for line in dashed) / max(1, len(lines))
        way = Way(current.encoding, current.sheet, separator)
        if separator == Separator.NEXT_LINE:
            for has_heading in (None, True):
                yield (
                    replace(way, has_heading=has_heading),
                    0.9 if len(lines) % 2 == bool(has_heading) else 0.6,
                )
        elif separator in (Separator.SPACE, Separator.NONE):
            yield way, 0.5 * share
        elif share >= 0.3:
            # A first line without the separator is a title.
            has_title = separator not in dashed[0]
            yield replace(way, has_heading=has_title or None), 1.2 * share


def _headings(current: Way) -> Candidates:
    yield replace(current, has_heading=True), 0.95
    yield replace(current, has_heading=False), 0.85


def _columns(table: Table, reading: Reading, current: Way) -> Candidates:
    table.rows = [row for row in table.rows if columns.filled(row)]
    sampled = enumerate(columns.sampled_columns(table), 1)
    texts = [number for number, column in sampled if any(map(str.isalpha, "".join(column)))]
    words_now = reading.accounts[0].words_column if reading.accounts else None
    for words, clues in permutations(texts[:_MOST_COLUMNS], 2):
        # Columns further left are likelier, and so is a way that only changes the clues.
        likelihood = 0.97 ** (words + clues) * (1.1 if words == words_now else 1)
        yield replace(current, words=words, clues=clues), likelihood
    if texts == [1] and max(map(len, table.rows)) == 2:  # such as "zwanzig;20"
        yield replace(current, words=1, clues=2), 1
    yield replace(current, words=EVERY_COLUMN, clues=None), 0.8
    if words_now:
        yield replace(current, words=words_now, clues=NO_COLUMN), 0.5
