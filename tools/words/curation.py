"""Applies a language's exclusions, additions and themes to its lexicon."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from .sources import BuildError
from .word import CLASSES, Word, is_playable

THEMES = (
    "animals",
    "food",
    "nature",
    "sports",
    "body",
    "jobs",
    "house",
    "transport",
    "arts",
    "computing",
)

_THINGS_ARE_RARER = 5

Sections = dict[str, set[str]]


@dataclass(frozen=True)
class Curation:
    excluded: Sections  # by reason
    added: Sections  # by word class
    themes: Sections
    advanced: Sections  # frequent, and yet unknown to a child or a learner

    @classmethod
    def read(cls, folder: Path) -> "Curation":
        return cls(
            excluded=_read_sections(folder / "excluded.txt"),
            added=_read_sections(folder / "added.txt", CLASSES),
            themes=_read_sections(folder / "themes.txt", THEMES),
            advanced=_read_sections(folder / "advanced.txt"),
        )

    def apply(self, lexicon: dict[str, Word]) -> list[Word]:
        """The final list, sorted."""
        excluded, added, themed = map(_union, (self.excluded, self.added, self.themes))
        _refuse("both excluded and added or in a theme", excluded & (added | themed))
        _refuse("excluded, but not in the sources", excluded - lexicon.keys())
        _refuse("in a theme, but not in the sources or added.txt", themed - added - lexicon.keys())

        words = {spelling: word for spelling, word in lexicon.items() if word.common}
        # Themes name things: among the animals, "bear" and "fly" are not verbs.
        for word_class, spellings in [*self.added.items(), ("noun", themed)]:
            for spelling in spellings:
                known = lexicon.get(spelling, Word(spelling, ()))
                classes = tuple(dict.fromkeys((word_class, *known.classes)))
                words[spelling] = replace(known, classes=classes)
        return [words[spelling] for spelling in sorted(words.keys() - excluded)]

    def is_everyday(self, word: Word, per_million: float) -> bool:
        """Children know the names of things, such as "tortue", that adults seldom say."""
        least = per_million / _THINGS_ARE_RARER if self.themes_of(word) else per_million
        is_advanced = any(word.spelling in listed for listed in self.advanced.values())
        return word.per_million >= least and not is_advanced

    def themes_of(self, word: Word) -> list[str]:
        return [theme for theme in THEMES if word.spelling in self.themes.get(theme, ())]


def _read_sections(path: Path, names: Collection[str] | None = None) -> Sections:
    """Read words under `[section]` headings. A `#` starts a comment."""
    sections: Sections = {}
    section = None
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), start=1):
        for token in line.partition("#")[0].split():
            if token.startswith("[") and token.endswith("]"):
                if names is not None and token[1:-1] not in names:
                    raise BuildError(f"{path}:{number}: {token} is not one of {', '.join(names)}")
                section = sections.setdefault(token[1:-1], set())
            elif section is None:
                raise BuildError(f"{path}:{number}: {token} is under no [section]")
            elif not is_playable(token):
                raise BuildError(f"{path}:{number}: {token} is not 3 to 10 lower-case letters")
            else:
                section.add(token)
    return sections


def _union(sections: Sections) -> set[str]:
    return set().union(*sections.values())


def _refuse(problem: str, spellings: Iterable[str]) -> None:
    if listed := ", ".join(sorted(spellings)):
        raise BuildError(f"These words are {problem}: {listed}")
