import csv
from collections import Counter

import pytest

from bot.core.resources import DATA
from bot.core.spelling import playable_word
from bot.games.hangman.options import THEME_KEYS, TIER_KEYS


@pytest.mark.parametrize(("language", "fewest"), [("fr", 10_000), ("en", 8_000)])
def test_every_shipped_list(language, fewest):
    with (DATA / "words" / f"{language}.tsv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    words = [row["word"] for row in rows]
    assert len(set(words)) == len(words) >= fewest
    assert [playable_word(word, 10) for word in words] == words
    assert {row["class"] for row in rows} == {"noun", "adjective", "verb"}

    themed = [(theme, row["tier"]) for row in rows for theme in row["themes"].split(",") if theme]
    assert set(themed) == {(theme, tier) for theme in THEME_KEYS for tier in TIER_KEYS}
    assert min(Counter(theme for theme, _ in themed).values()) >= 80


def test_crude_words_are_out_and_innocent_ones_are_in(french_words):
    assert {"merde", "pute", "connard", "bite", "salope"}.isdisjoint(french_words)
    assert {"chat", "banane", "kiwi", "wifi", "cœur"} <= set(french_words)
