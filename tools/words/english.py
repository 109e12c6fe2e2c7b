"""English words: the lemmas of WordNet that SCOWL also lists, in American spelling."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from .sources import debian_text, pinned
from .word import SURE_SHARE, Word, is_playable

_WORDNET = Path("/usr/share/wordnet")
_SCOWL = Path("/usr/share/dict/scowl")

_INDEXES = {"noun": "index.noun", "adjective": "index.adj", "verb": "index.verb"}
_SENSE_TYPES = {"1": "noun", "2": "verb", "3": "adjective", "5": "adjective"}
_LEVELS = (10, 20, 35, 40, 50, 55, 60)  # the higher the level, the rarer its words
_COMMON_LEVEL = 35
_ENOUGH_USES = 5  # in WordNet's corpus. With fewer, it takes "pyramid" for a verb


def lexicon() -> Iterator[Word]:
    pinned("wordfreq")
    from wordfreq import word_frequency  # late, so that its absence is explained

    levels = _scowl_levels()
    inflected = _inflected_forms()
    for spelling, classes in _wordnet_classes().items():
        if spelling in levels and is_playable(spelling):
            frequency = word_frequency(spelling, "en") * 1e6
            common = levels[spelling] <= _COMMON_LEVEL and frequency >= 1
            yield Word(spelling, classes, frequency, common and spelling not in inflected)


def _scowl_levels() -> dict[str, int]:
    return {
        spelling: level
        for level in reversed(_LEVELS)
        for variety in ("english", "american")
        for spelling in debian_text("scowl", _SCOWL / f"{variety}-words.{level}").split()
    }


def _wordnet_classes() -> dict[str, tuple[str, ...]]:
    seen: Counter[tuple[str, str | None]] = Counter()
    for key, _, count in _wordnet_rows("cntlist.rev"):
        lemma, _, sense = key.partition("%")
        seen[lemma, _SENSE_TYPES.get(sense[0])] += int(count)

    uses: defaultdict[str, dict[str, int]] = defaultdict(dict)
    for word_class, index in _INDEXES.items():
        for lemma, *_ in _wordnet_rows(index):
            uses[lemma][word_class] = seen[lemma, word_class]
    return {lemma: _classes(by_class) for lemma, by_class in uses.items()}


def _classes(uses: dict[str, int]) -> tuple[str, ...]:
    """In doubt the verb comes last, since nearly any English noun can be used as one."""
    total = sum(uses.values())
    if total < _ENOUGH_USES:
        return tuple(uses)
    ranked = sorted(uses, key=lambda word_class: -uses[word_class])
    return tuple(ranked[:1] if uses[ranked[0]] >= SURE_SHARE * total else ranked)


def _inflected_forms() -> set[str]:
    """Plurals and conjugated forms, many of which WordNet also lists as lemmas: "asked"."""
    nouns, verbs = ({row[0] for row in _wordnet_rows(f"index.{x}")} for x in ("noun", "verb"))
    irregular = _wordnet_rows("noun.exc") + _wordnet_rows("verb.exc")
    return (
        {form for form, *lemmas in irregular if form not in lemmas}
        | {re.sub("e$", "", verb) + end for verb in verbs for end in ("ed", "ing")}
        | {lemma + "s" for lemma in nouns | verbs if not lemma.endswith("s")}
    )


def _wordnet_rows(name: str) -> list[list[str]]:
    lines = debian_text("wordnet-base", _WORDNET / name).splitlines()
    return [line.split() for line in lines if not line.startswith(" ")]  # indented: the licence
