"""The figures that docs/words.md quotes."""

from collections import Counter
from collections.abc import Iterable, Iterator
from random import Random
from statistics import fmean

from .curation import THEMES, Curation
from .difficulty import TIERS, Difficulty
from .word import Word, letters

_LOSING_MISSES = 7


def selection(lexicon: Iterable[Word], curation: Curation, words: list[Word]) -> Iterator[str]:
    selected = {word.spelling for word in lexicon if word.common}
    kept = {word.spelling for word in words}
    reasons = {reason: len(listed & selected) for reason, listed in curation.excluded.items()}
    yield f"selected {len(selected)}"
    yield f"excluded {len(selected - kept)}: {_counts(reasons)}"
    yield f"added {len(kept - selected)}"
    yield f"words {len(kept)}: {_counts(Counter(word.classes[0] for word in words))}"
    yield f"sure of their class {sum(len(word.classes) == 1 for word in words)}"


def play(tiers: dict[Word, str], difficulty: Difficulty) -> Iterator[str]:
    """One new game a word: the games that set the tiers would exaggerate the gaps between them."""
    for tier in TIERS:
        boards = [letters(word.spelling) for word in tiers if tiers[word] == tier]
        line = f"{tier}: {len(boards)} words, {fmean(map(len, boards)):.1f} letters"
        for name, guesser in difficulty.guessers.items():
            misses = [guesser.misses(board, Random(f"report {board}")) for board in boards]
            wins = fmean(count < _LOSING_MISSES for count in misses)
            line += f"; {name} guesser {fmean(misses):.1f} misses, wins {wins:.1%}"
        yield line


def themes(tiers: dict[Word, str], curation: Curation) -> Iterator[str]:
    for theme in THEMES:
        found = [tier for word, tier in tiers.items() if theme in curation.themes_of(word)]
        yield f"{theme} {len(found)}: {_counts({tier: found.count(tier) for tier in TIERS})}"


def _counts(counts: dict[str, int]) -> str:
    return ", ".join(f"{name} {count}" for name, count in counts.items())
