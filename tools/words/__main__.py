"""Rebuild the word lists in data/words/ and print their figures."""

import argparse
import sys
from pathlib import Path

from . import english, french, report
from .curation import Curation
from .difficulty import Difficulty
from .sources import BuildError

_HERE = Path(__file__).resolve().parent
_OUTPUT = _HERE.parents[1] / "data" / "words"
_LEXICONS = {"fr": french.lexicon, "en": english.lexicon}
_EVERYDAY_PER_MILLION = {"fr": 8, "en": 15}


def build(language: str) -> None:
    curation = Curation.read(_HERE / language)
    lexicon = {word.spelling: word for word in _LEXICONS[language]()}
    words = curation.apply(lexicon)
    difficulty = Difficulty(words)
    everyday = {w for w in words if curation.is_everyday(w, _EVERYDAY_PER_MILLION[language])}
    tiers = difficulty.tiers(everyday)

    rows = [("word", "class", "tier", "themes", "everyday")] + [
        (
            word.spelling,
            ",".join(word.classes),
            tiers[word],
            ",".join(curation.themes_of(word)),
            "1" if word in everyday else "0",
        )
        for word in words
    ]
    path = _OUTPUT / f"{language}.tsv"
    path.write_text("".join("\t".join(row) + "\n" for row in rows), encoding="utf-8", newline="\n")

    print(
        path.name,
        *report.selection(lexicon.values(), curation, words),
        f"everyday {len(everyday)}",
        *report.play(tiers, difficulty),
        *report.themes(tiers, curation),
        sep="\n  ",
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.words", description=__doc__)
    parser.add_argument("language", nargs="?", choices=list(_LEXICONS), help="default: both")
    chosen = parser.parse_args().language
    try:
        for language in [chosen] if chosen else _LEXICONS:
            build(language)
    except BuildError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
