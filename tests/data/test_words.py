import csv
from collections import Counter
from statistics import fmean

import pytest

from bot.features.dictionary.draws import DictionaryDraws
from bot.games.hangman.guesses import playable_word
from bot.games.hangman.options import THEME_KEYS, TIER_KEYS
from bot.resources import DATA
from tests.club import Club


@pytest.mark.parametrize(("language", "fewest"), [("fr", 10_000), ("en", 8_000)])
def test_every_shipped_list(language, fewest):
    with (DATA / "words" / f"{language}.tsv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    words = [row["word"] for row in rows]
    assert len(set(words)) == len(words) >= fewest
    assert [playable_word(word, 10) for word in words] == words
    assert all(row["everyday"] == "1" for row in rows if row["tier"] == "easy")
    assert {each for row in rows for each in row["class"].split(",")} == {
        "noun",
        "adjective",
        "verb",
    }

    themed = [(theme, row["tier"]) for row in rows for theme in row["themes"].split(",") if theme]
    assert set(themed) == {(theme, tier) for theme in THEME_KEYS for tier in TIER_KEYS}
    assert min(Counter(theme for theme, _ in themed).values()) >= 80


def test_crude_words_are_out_and_innocent_ones_are_in(french_words):
    assert {"merde", "pute", "connard", "bite", "salope"}.isdisjoint(french_words)
    assert {"chat", "banane", "kiwi", "wifi", "cœur"} <= set(french_words)


def test_rare_words_are_never_easy():
    lines = (DATA / "words" / "fr.tsv").read_text(encoding="utf-8").splitlines()
    easy = {line.split("\t")[0] for line in lines if "\teasy\t" in line}
    assert {"doléance", "cloporte", "droiture"}.isdisjoint(easy) and "chocolat" in easy


async def test_draws_are_mostly_nouns_and_well_known_words(tmp_path):
    async with Club(tmp_path / "whole.sqlite3") as club:
        words = club.env.bot.part(DictionaryDraws)
        pool = words.entries(club.server.id)
        drawn = [(await words.draw(club.server.id, pool)).traits for _ in range(400)]
    assert 0.7 < fmean(traits.classes[0] == "noun" for traits in drawn) < 0.8
    assert fmean(traits.is_everyday for traits in drawn) > 0.6
