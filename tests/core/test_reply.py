"""Fitting a list into a message."""

import pytest

from bot.core.reply import as_many_as_fit


@pytest.mark.parametrize(
    ("room", "hidden", "shown"),
    [
        (20, 0, ["aa", "😀😀", "cccc"]),
        (19, 0, ["aa", "😀😀", "+1"]),
        (14, 0, ["aa", "😀😀", "+1"]),
        (13, 0, ["aa", "+2"]),
        (7, 0, ["+3"]),
        (21, 7, ["aa", "😀😀", "cccc", "+7"]),
        (20, 7, ["aa", "😀😀", "+8"]),
    ],
)
def test_a_list_keeps_room_for_the_count_of_what_it_leaves_out(room, hidden, shown):
    assert as_many_as_fit(["aa", "😀😀", "cccc"], room, "+{}".format, hidden) == shown
