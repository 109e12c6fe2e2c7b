import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.core.round import Player
from bot.core.wording import Wording

t = Wording("fr")
tricky = st.lists(
    st.sampled_from(
        [*"*_~|`\\\n#>-[]():a ", "@everyone", "<@1>", "https://x.y", "\u202e", "\ud800"]
    )
).map("".join)


@given(tricky)
def test_a_name_stays_text(name):
    shown = t.escaped(name, 32)
    assert not re.search(r"[*_~|`\\\n<>\[\]:\u202e\ud800]|@\w", re.sub(r"\\.", "", shown))


@given(tricky)
def test_a_quote_cannot_leave_its_code_span(text):
    assert re.fullmatch(r"`[^`\n\ud800]{1,125}`", t.quoted(text))
    assert "@everyone" not in t.quoted(text)


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("abcde", "abcde"),
        ("abcdef", "abcd…"),
        (" a \n b ", "a b"),
        ("a\u202eb", "ab"),
        ("👩\u200d🚀", "👩\u200d🚀"),
    ],
)
def test_a_members_text_is_cut_to_one_short_visible_line(text, shown):
    assert t.masked(text, 5) == shown


@pytest.mark.parametrize(("text", "span"), [("a", "`a`"), ("a\\", "`a\\ `"), ("", "` `")])
def test_a_code_span_is_never_empty_nor_ends_on_a_backslash(text, span):
    assert t.quoted(text) == span


def test_a_name_that_shows_nothing_is_somebodys():
    assert t.name(Player(1, "\u202e")) == t("someone")


def test_a_single_choice_stands_alone():
    assert t.either(["a"]) == "a"
    assert t.either(["a", "b", "c"]) == "a, b ou c"


def test_without_chat_an_example_is_a_slash_command_where_it_has_one():
    slash = Wording("fr", "!", reads_chat=False)
    linked = replace(slash, mentions={"pendu": "</pendu:1>", "propose": "</propose:2>"})
    assert "`/pendu`" in slash("hangman-no-round")
    assert "</pendu:1>" in linked("hangman-no-round") and "`" not in linked("hangman-no-round")
    assert "</propose:2> `proposition:e`" in linked("guess-unreadable")
    assert "`!pendu x`" in slash("round-over", command="pendu x")
