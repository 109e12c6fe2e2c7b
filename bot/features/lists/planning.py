"""What an edit does to a list. It is worked out in a worker, since a list may be long."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from typing import Self

from bot.core.refusal import Refusal
from bot.core.wording import Wording
from bot.features.lists.reading.bare import is_split_at_spaces, read_bare, require_column
from bot.features.lists.reading.cells import bare, first_form
from bot.features.lists.reading.entries import Reading, Remark
from bot.features.lists.reading.manual import read_at_once
from bot.features.lists.reading.proposal import content_of, view_of
from bot.features.lists.reading.tables import Choices, Source
from bot.features.lists.sql.changes import Changes
from bot.text.banned import BannedWords
from bot.text.spelling import (
    fold,
    in_dictionary_order,
    letters,
    spell,
)

_ROWS_A_BATCH = 500
_NAMED = 60  # how many words of each kind are kept, which is more than a reply can show
_MOST_REMARKS = 1000  # of each kind, for the file that lists them
_LONGEST_PHRASE = 8  # words


@dataclass(frozen=True, slots=True)
class Submission:
    """What a manager gave."""

    sources: Sequence[Source]
    lengths: range  # the numbers of letters that a word may have
    choices: Choices
    is_confirmed: bool = False  # whether the manager has seen those choices on the screen


@dataclass(frozen=True, slots=True)
class Some:
    """A count of words, and the first few of them."""

    count: int = 0
    first: Sequence[str] = ()

    @classmethod
    def of(cls, words: Collection[str], most: int = _NAMED) -> Self:
        return cls(len(words), list(islice(words, most)))


@dataclass(frozen=True, slots=True)
class Remarks:
    """What a reply says of a reading. Its words stay in the worker, since they may be many."""

    lengths: range
    refusals: int
    refused: Mapping[str, Some]  # the first of them, by the key of their reason
    others: Mapping[Remark, Some]

    @property
    def count(self) -> int:
        return self.refusals + sum(each.count for each in self.others.values())

    @classmethod
    def of(cls, reading: Reading) -> Self:
        refused, others = defaultdict(list), defaultdict(list)
        for text, why in reading.refused.items():
            refused[why].append(text)
        for kind, text in reading.remarks:
            others[kind].append(text)
        return cls(
            reading.lengths,
            reading.refusals,
            {why: Some(len(texts), texts) for why, texts in refused.items()},
            {kind: Some.of(others[kind], _MOST_REMARKS) for kind in Remark if kind in others},
        )


@dataclass(slots=True)
class Edit:
    remarks: Remarks
    done: Some
    unchanged: Some
    updated: Some = field(default_factory=Some)
    ambiguous: Some = field(default_factory=Some)
    banned: int = 0  # how many of the added words are banned
    first_entries: Sequence[tuple[str, str]] = ()  # as written, with their clues
    changes: Changes = field(default_factory=Changes)
    is_creation: bool = False
    # The sources that were not read, since they need the screen: by index, with their encodings.
    unread: Mapping[int, str | None] = field(default_factory=dict)


class _Stored:
    """A list as the database holds it."""

    def __init__(self, pages: Iterable[str]) -> None:
        rows = (row for page in pages for row in json.loads(page))
        self.entries = {word: (clue, written) for word, clue, written in rows}
        self._by_folded = defaultdict(list)
        for word in self.entries:
            self._by_folded[fold(word)].append(word)

    def meant_by(self, word: str, given: Collection[str]) -> list[str]:
        """The stored words that a given one may mean.

        That is itself if it is stored, or else its accented twins that were not given too, such as
        `école` for `ecole`.
        """
        if word in self.entries:
            return [word]
        return [twin for twin in self._by_folded.get(word, ()) if twin not in given]

    def written(self, word: str) -> str:
        return self.entries[word][1] or word


def addition(submission: Submission, banned: BannedWords, pages: Sequence[str]) -> Edit:
    (reading, unread), stored = _read_to_add(submission), _Stored(pages)
    new, updates, unchanged, ambiguous, entries = [], [], [], [], []
    for word, clue in reading.clues.items():
        capitals = reading.capitals.get(word, "")
        match stored.meant_by(word, reading.clues):
            case []:
                new.append((word, fold(word), len(letters(word)), clue, capitals))
                entries.append((capitals or word, clue))
            case [twin]:
                old = old_clue, old_capitals = stored.entries[twin]
                entry = clue or old_clue, old_capitals or (capitals if twin == word else "")
                if entry == old:
                    unchanged.append(stored.written(twin))
                else:
                    updates.append((twin, *entry))
                entries.append((entry[1] or twin, entry[0]))
            case _:
                ambiguous.append(word)
    return Edit(
        Remarks.of(reading),
        done=Some(len(new)),
        unchanged=Some.of(unchanged),
        updated=Some.of([capitals or word for word, _, capitals in updates]),
        ambiguous=Some.of(ambiguous),
        banned=sum(banned.found_in(word) for word, *_ in new),
        first_entries=entries[:3],
        changes=Changes(new=_batches(sorted(new)), updated=_batches(updates)),
        unread=unread,
    )


def removal(submission: Submission, pages: Sequence[str]) -> Edit:
    stored = _Stored(pages)
    reading = _read_bare(submission)
    given = _typed_phrases(submission, reading, stored) or reading.clues
    meant = {word: stored.meant_by(word, given) for word in given}
    removed = sorted(
        (twins[0] for twins in meant.values() if len(twins) == 1), key=in_dictionary_order
    )
    return Edit(
        Remarks.of(reading),
        done=Some.of(list(map(stored.written, removed))),
        unchanged=Some.of([word for word, twins in meant.items() if not twins]),
        ambiguous=Some.of([word for word, twins in meant.items() if len(twins) > 1]),
        changes=Changes(removed=_batches([(word,) for word in removed])),
    )


def ban_words(submission: Submission) -> tuple[list[str], Remarks]:
    reading = _read_bare(submission)
    return list(reading.clues), Remarks.of(reading)


def _read_to_add(submission: Submission) -> tuple[Reading, dict[int, str | None]]:
    reading, unread, choices = Reading(submission.lengths), {}, submission.choices
    for index, source in enumerate(submission.sources):
        with _naming(source, submission):
            content = content_of(source, choices.encoding)
            if not (content.sheets or content.text.strip()):
                raise Refusal("words-none")
            if submission.is_confirmed:
                reading.read(view_of(content, choices))
            elif choices.words is not None:
                require_column(view_of(content, choices), choices.words)
                unread[index] = content.encoding
            elif plain := read_at_once(content, reading.lengths, is_typed=not source.name):
                reading.add(plain)
            else:
                unread[index] = content.encoding
    return reading if unread else _unless_empty(reading), unread


def _read_bare(submission: Submission) -> Reading:
    reading = Reading(submission.lengths)
    for source in submission.sources:
        with _naming(source, submission):
            read_bare(content_of(source), submission.choices.words, reading)
    return _unless_empty(reading)


def _unless_empty(reading: Reading) -> Reading:
    if not reading.clues and not reading.refusals:
        raise Refusal("words-none")
    return reading


@contextmanager
def _naming(source: Source, submission: Submission) -> Iterator[None]:
    """Of several files, a refusal says which one it is about."""
    try:
        yield
    except Refusal as refusal:
        if not source.name or len(submission.sources) == 1:
            raise
        why = partial(Wording.refusal, refusal=refusal)
        raise Refusal("words-in-file", quote=source.name, why=why) from refusal


def _typed_phrases(submission: Submission, reading: Reading, stored: _Stored) -> Mapping[str, None]:
    """Split a typed line into words, keeping together any run that is an entry of the list."""
    text = submission.sources[0].content
    is_one_line = len(submission.sources) == 1
    if not (is_one_line and isinstance(text, str) and is_split_at_spaces(text)) or any(
        mark in text for mark in '"“«'
    ):
        return {}
    words = [spell(first_form(bare(word))) for word in text.replace("/", " ").split()]
    found: dict[str, None] = {}
    while words:
        runs = (" ".join(words[:count]) for count in range(min(len(words), _LONGEST_PHRASE), 1, -1))
        if phrase := next((run for run in runs if stored.meant_by(run, ())), None):
            found[phrase] = None
            for word in phrase.split():  # such as the "à" of "sac à dos"
                reading.refusals -= reading.refused.pop(word, None) is not None
        elif words[0] in reading.clues:
            found[words[0]] = None
        del words[: len(phrase.split()) if phrase else 1]
    return found


def _batches(rows: Sequence[Sequence[object]]) -> list[str]:
    """Each batch is one string of JSON, which is the fastest way back from a worker."""
    return [json.dumps(rows[at : at + _ROWS_A_BATCH]) for at in range(0, len(rows), _ROWS_A_BATCH)]
