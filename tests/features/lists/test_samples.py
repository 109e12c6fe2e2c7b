"""Small files in the shapes that real lists have, with what the owner of each wants."""

import csv
from pathlib import Path

import pytest

from bot.features.lists.reading.tables import Source
from tests.lists import at_once, gives, screen_of, taps_needed

SAMPLES = Path(__file__).parent / "samples"


def rows_of(name):
    lines = (SAMPLES / name).read_text(encoding="utf-8").splitlines()
    return list(csv.reader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))[1:]


def sample(name):
    return Source(name, (SAMPLES / name).read_bytes())


def wanting(words, unwanted, first_clue):
    words, unwanted = words.lower().split("|") if words else [], unwanted.lower().split("|")

    def is_wanted(reading):
        clues = reading.clues
        has_words = clues.keys() >= set(words) and clues.keys().isdisjoint(unwanted)
        return has_words and (not first_clue or clues[words[0]] == first_clue)

    return is_wanted


EXPECTED = {name: (wanting(*wanted), when) for name, *wanted, when in rows_of("expected.tsv")}


def marked(when):
    return [name for name in EXPECTED if EXPECTED[name][1] == when]


@pytest.mark.parametrize("name", marked("at once"))
def test_a_file_that_follows_the_manual_needs_no_screen(name):
    assert EXPECTED[name][0](at_once(sample(name)))


@pytest.mark.parametrize("name", marked("by the screen"))
def test_any_other_stores_nothing_wrong_and_is_reached(name):
    assert gives(sample(name), EXPECTED[name][0])


@pytest.mark.parametrize("name", marked("after Undo"))
def test_what_looks_like_a_plain_list_is_one_choice_away_at_most(name):
    assert taps_needed(sample(name), EXPECTED[name][0]) in (0, 1)


def test_tables_side_by_side_take_an_import_each():
    (name,) = marked("in two imports")
    assert not at_once(sample(name))
    assert taps_needed(sample(name), wanting("gabel|topf", "deutsch|fork", "fork")) == 0
    assert taps_needed(sample(name), wanting("wolke|schnee", "deutsch|cloud", "cloud")) == 1


def test_three_in_five_need_no_menu():
    names = marked("by the screen")
    easy = [name for name in names if taps_needed(sample(name), EXPECTED[name][0], most=0) == 0]
    assert 5 * len(easy) >= 3 * len(names)


@pytest.mark.parametrize(("name", "named"), [row[:2] for row in rows_of("remarks.tsv")])
def test_the_screen_names_what_would_be_lost(name, named):
    assert not at_once(sample(name))
    remarks = screen_of(sample(name)).text.partition("\n\n")[0].partition("\n")[2]
    assert all(each in remarks for each in named.split("|"))
