"""Which texts are words, and how they compare."""

import pytest

from bot.core.refusal import Refusal
from bot.games.hangman.guesses import playable_word
from bot.text.spelling import fold, unwrap


@pytest.mark.parametrize(
    ("text", "folded"),
    [(" Le  CHAT ", "le chat"), ("Łódź", "lodz"), ("Straße", "strasse"), ("İzmir", "izmir")],
)
def test_case_accents_and_strokes_make_no_difference(text, folded):
    assert fold(text) == folded


@pytest.mark.parametrize("word", ["mot", "labyrinthe", "arc-en-ciel", "œil"])
def test_a_word_may_have_from_three_letters_to_the_limit(word):
    assert playable_word(word.upper(), 10) == word


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("or", "word-length"),
        ("labyrinthes", "word-length"),
        ("r2d2", "word-not-letters"),
        ("porte--clés", "word-not-letters"),
        ("mo\u0332t", "word-not-letters"),  # an underline that no place could show
        ("слово", "word-not-latin"),
    ],
)
def test_a_refused_word_is_told_why(text, key):
    with pytest.raises(Refusal, match=key):
        playable_word(text, 10)


def test_marks_come_off_in_pairs_and_only_a_short_text():
    assert unwrap(" **« `mot` »** ") == "mot"
    assert unwrap("*mot") == "*mot"
    assert [len(unwrap(f"*{'a' * count}*")) for count in (197, 198)] == [197, 200]
