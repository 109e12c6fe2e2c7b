"""What the boards of all games have in common."""

from dataclasses import replace

import pytest

from bot.core.reply import PLAIN_ROOM, RICH_ROOM, Colour
from bot.core.round import Player
from bot.core.rules import Ending
from bot.core.scene import Scene
from bot.core.wording import Wording
from tests.club import FORMATS, read_replay
from tests.wording import says

t = Wording("fr")


@pytest.fixture
def won():
    return read_replay((FORMATS / "replay-1-hangman.json").read_bytes())


@pytest.mark.parametrize(
    ("room", "new_steps", "length"), [(PLAIN_ROOM, 4, 12), (PLAIN_ROOM, 3, 30), (RICH_ROOM, 4, 30)]
)
def test_names_are_cut_only_on_a_crowded_board_in_plain_text(won, room, new_steps, length):
    move = replace(won.moves[0], player=Player(1, "a" * 30))
    assert len(Scene(won, t, room, new_steps).name(move)) == length


def test_each_ending_has_its_colour(won):
    endings = (None, Ending.WON, Ending.LOST, Ending.STOPPED)
    assert [Scene(replace(won, ending=each), t).colour for each in endings] == list(Colour)


def test_a_round_is_said_to_earn_nothing_only_once_it_was_played_and_is_over(won):
    rounds = (won, replace(won, ending=None), replace(won, moves=()))
    assert [Scene(each, t).compose([], [], []) for each in rounds] == [t("no-points"), "", ""]
    assert Scene(won, t, outcome=["2 / 7"]).compose([], [], []) == "2 / 7"


def test_free_moves_take_the_room_that_the_rest_leaves(won):
    scene = Scene(won, t, 200, unlisted_free_moves=3, notes=["note"], epilogue=["end"])
    text = scene.compose(["above"], ["x" * 40] * 9, ["below"])
    assert len(text) <= 200 and text.count("x" * 40) == 2
    assert says(text, "more-free-moves", count=10)
    assert text.endswith(f"below\nnote\n{t('no-points')}\nend")
