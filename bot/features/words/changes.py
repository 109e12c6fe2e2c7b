"""What an edit does to a list. It is worked out in a worker, since a list may be long."""

from dataclasses import dataclass, field

from bot.core.banned import BannedWords
from bot.core.spelling import fold, in_dictionary_order, letters
from bot.features.words.reading.reader import Reading, read_words


@dataclass(frozen=True, slots=True)
class Submission:
    """What a manager gave."""

    typed: str
    files: list[tuple[str, bytes]]
    longest: int
    column: int | None
    banned: BannedWords

    def read(self) -> Reading:
        return read_words(self.typed, self.files, self.longest, self.column)


@dataclass(slots=True)
class Edit:
    reading: Reading
    count: int = 0
    words: list[str] = field(default_factory=list)  # those counted, unless they are bans
    unchanged: int = 0
    rows: list[tuple[str, str, int, str]] = field(default_factory=list)  # as `lists.add` takes
    new_clues: list[tuple[str, str]] = field(default_factory=list)  # a clue, and its stored word
    clues_changed: int = 0
    banned: int = 0  # of the words added


def addition(submission: Submission, stored: str) -> Edit:
    """`stored` has a word a line. `ecole` repeats `école`, but `péché` does not repeat `pêche`."""
    reading, listed = submission.read(), set(stored.split("\n"))
    given, reading.clues = reading.clues, {}
    change = Edit(reading, unchanged=reading.repeats)
    spellings = {fold(word): word for word in sorted(listed, reverse=True)}  # bare, if there is one
    # Of two new spellings, the one with accents is kept.
    for word in sorted(given, key=lambda word: word == fold(word)):
        folded, clue = fold(word), given[word]
        twin = word if word in listed else spellings.get(folded)
        if twin and (twin == word or folded in (word, twin)):
            change.unchanged += 1
            if clue and twin in listed:
                change.new_clues.append((clue, twin))
        else:
            spellings.setdefault(folded, word)
            change.rows.append((word, folded, len(letters(word)), clue))
    change.rows.sort()
    change.words = sorted((row[0] for row in change.rows), key=in_dictionary_order)
    change.count = len(change.words)
    change.banned = sum(map(submission.banned.found_in, change.words))
    return change


def removal(submission: Submission, stored: str) -> Edit:
    """Accents may be left out, unless the list also holds the word that this spells."""
    reading, listed = submission.read(), set(stored.split("\n"))
    given, reading.clues = reading.clues, {}
    loose = {fold(word) for word in given if word not in listed}
    removed = [word for word in listed if word in given or fold(word) in loose]
    unknown = len(loose - set(map(fold, removed)))
    return Edit(reading, len(removed), sorted(removed, key=in_dictionary_order), unknown)
