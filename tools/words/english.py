"""English words: the lemmas of WordNet that SCOWL also lists, in American spelling."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from .sources import debian_text, pinned
from .word import Word, is_playable

_WORDNET = Path("/usr/share/wordnet")
_SCOWL = Path("/usr/share/dict/scowl")

_INDEXES = {"noun": "index.noun", "adjective": "index.adj", "verb": "index.verb"}
_SENSE_TYPES = {"1": "noun", "2": "verb", "3": "adjective", "5": "adjective"}
_LEVELS = (10, 20, 35, 40, 50, 55, 60)  # the higher the level, the rarer its words
_COMMON_LEVEL = 35


def lexicon() -> Iterator[Word]:
    pinned("wordfreq")
    from wordfreq import word_frequency  # late, so that its absence is explained

    levels = _scowl_levels()
    classes = _wordnet_classes()
    inflected = _inflected_forms()
    for spelling, word_class in classes.items():
        if spelling in levels and is_playable(spelling):
            frequency = word_frequency(spelling, "en") * 1e6
            common = levels[spelling] <= _COMMON_LEVEL and frequency >= 1
            yield Word(spelling, word_class, frequency, common and spelling not in inflected)


def _scowl_levels() -> dict[str, int]:
    return {
        spelling: level
        for level in reversed(_LEVELS)
        for variety in ("english", "american")
        for spelling in debian_text("scowl", _SCOWL / f"{variety}-words.{level}").split()
    }


def _wordnet_classes() -> dict[str, str]:
    """Each lemma's main class: the most seen in WordNet's corpus, then the one with most senses."""
    seen: Counter[tuple[str, str | None]] = Counter()
    for key, _, count in _wordnet_rows("cntlist.rev"):
        lemma, _, sense = key.partition("%")
        seen[lemma, _SENSE_TYPES.get(sense[0])] += int(count)

    weights: defaultdict[str, dict[str, tuple[int, bool, int]]] = defaultdict(dict)
    for word_class, index in _INDEXES.items():
        for lemma, _, senses, *_ in _wordnet_rows(index):
            # A tie goes against the verb: nearly any English noun can be used as one.
            weight = (seen[lemma, word_class], word_class != "verb", int(senses))
            weights[lemma][word_class] = weight
    return {lemma: max(rivals, key=rivals.__getitem__) for lemma, rivals in weights.items()}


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
