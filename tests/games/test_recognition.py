from random import Random

import pytest

from bot.core.refusal import Refusal
from bot.games.submarine.naming import Puzzle
from bot.games.submarine.recognition import ForLibrary, recognise
from tests.inputs import made_up


def taken_for(text, named=None, encoding="utf-8"):
    try:
        found = recognise(text.encode(encoding), named and Puzzle(*named), skip_unreadable=False)
    except Refusal as refusal:
        return refusal.key
    return found.puzzle if isinstance(found, ForLibrary) else (2021, found[0].day)


def numbers(count, low, high):
    return "\n".join(map(str, Random(1).choices(range(low, high), k=count)))


@pytest.mark.parametrize("day", range(1, 26))
def test_each_day_is_known_by_its_shape_and_passes_for_no_other(day):
    text = made_up(day)
    assert taken_for(text) == taken_for(text, (2021, day)) == (2021, day)
    assert taken_for(text.replace("\n", " \r\n"), encoding="utf-16") == (2021, day)
    for other in ((2021, day % 25 + 1), (2020, day)):
        assert taken_for(text, other) == "sub-mix-up"


@pytest.mark.parametrize(
    ("text", "bare", "as_day_1"),
    [
        (numbers(12, 100, 300), (2021, 1), (2021, 1)),
        ("[199, 200, 208]", (2021, 1), (2021, 1)),
        (numbers(200, 100, 2020), "sub-which", (2021, 1)),
        (numbers(20, 1, 50), "sub-which", (2021, 1)),
        (numbers(2, 10**6, 10**7), "sub-which", (2021, 1)),
        ("+13\n-7\n+2", "sub-which", (2021, 1)),
        ("1\n2\n\n3\n\n4\n5\n\n6\n\n7", "sub-which", (2021, 1)),
        (numbers(2000, 1, 9999), "sub-no-sweep", (2021, 1)),
        ("depth\n" + numbers(50, 1, 9999), "sub-no-sweep", (2021, 1)),
        ("22222\n27772\n27272\n27772\n22222", "sub-which", (2021, 1)),
        ("3,4,3,1,2", "sub-which", "sub-number-list"),
        ("down,5\nup,2", (2021, 2), "sub-mix-up"),
    ],
    ids=lambda value: repr(value[:12]),
)
def test_in_doubt_it_asks_and_day_1_can_be_forced(text, bare, as_day_1):
    assert (taken_for(text), taken_for(text, (2021, 1))) == (bare, as_day_1)


@pytest.mark.parametrize(
    ("text", "named", "outcome"),
    [
        ("3,4,3,1,2", (2021, 6), (2021, 6)),
        ("a b c", (2021, 6), "sub-wrong-form"),
        (numbers(200, 100, 2020), (2019, 1), "sub-mix-up"),
        ("ab-cd", (2024, 23), "sub-unsolved"),
        ("L68", (2025, 1), "sub-unsolved"),
        ("404 Not Found", (2015, 4), "sub-not-found"),
    ],
    ids=lambda value: repr(value[:12]),
)
def test_a_named_puzzle(text, named, outcome):
    assert taken_for(text, named) == outcome
