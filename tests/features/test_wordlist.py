import pytest

from bot.core.refusal import Refusal
from bot.features.words.reader import read_words

WORDS = ["élève", "cœur", "presqu'île", "sac à dos"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        "élève\ncœur\npresqu'île\nsac à dos",
        "ÉLÈVE\r\n\r\nCœur \r\nélève\r\npresqu’île\r\nsac\xa0à dos\r\n",
        "élève\rcœur\rpresqu'île\rsac à dos\r",
        "```csv\nListe,\nmot,note\nélève,a\ncœur,b\npresqu'île,c\nsac à dos,d\n```",
        "1. élève\n- cœur\n• presqu'île\n4) sac à dos",
        "élève, cœur,,presqu'île, sac à dos",
        'Mot;;\n"élève";"cœur";\n;;\npresqu\'île\tsac à dos',
        'sep=;\nMa liste du lundi\nthème;mot;note\nécole;élève;"dur, non"\n'
        "corps;cœur;\n;presqu'île\n;sac à dos",
    ],
)
def test_a_list_reads_the_same_from_notepad_or_excel(text, encoding):
    given = read_words("", [text.encode(encoding)], 10)
    assert (given.words, given.refused) == (WORDS, {})


def test_typed_words_hold_spaces_only_between_commas():
    assert read_words("chat  Chien", [], 10).words == ["chat", "chien"]
    assert read_words("sac à dos, chien", [], 10).words == ["sac à dos", "chien"]


def test_the_word_mot_is_a_heading_only_at_the_top():
    assert read_words("", [b"chat\nmot\nchien"], 10).words == ["chat", "mot", "chien"]
    assert read_words("", [b"mot\nchat"], 10).skipped == ["mot"]


def test_each_refused_word_has_its_reason():
    refused = read_words("ok r2d2 anniversaire chat", [], 10).refused
    assert {text: why.key for text, why in refused.items()} == {
        "ok": "word-length",
        "r2d2": "word-not-letters",
        "anniversaire": "word-length",
    }


@pytest.mark.parametrize("data", [b"", b";;\n", b"PK\x03\x04xl/", b'"' + b"a" * 200_000])
def test_a_file_that_is_no_list_is_refused(data):
    with pytest.raises(Refusal):
        read_words("", [data], 10)
