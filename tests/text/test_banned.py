"""Masking banned words in a text."""

import pytest

from bot.text.banned import MASK, BannedWords

BANNED = BannedWords.of(["démon", "pomme", "pomme de terre", "terre cuite", "de"])


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("DEMON", "#"),
        ("démons", "démons"),
        ("un dé-mon !", "un # !"),
        ("d é m o n", "#"),
        ("dém on", "dém on"),
        ("dém, on", "dém, on"),
        ("une pomme de terre cuite ici", "une # ici"),
        ("terre-cuite et terre cuite", "# et #"),
        ("ter recuite", "ter recuite"),
        ("pomme2pomme", "#2#"),
    ],
)
def test_bans_that_overlap_share_a_mask_and_the_rest_stays(text, shown):
    assert BANNED.masked(text) == shown.replace("#", MASK)
    assert BANNED.found_in(text) == ("#" in shown)
