import pytest

from bot.core.refusal import Refusal
from bot.plumbing.decoding import read_text, require_plain_file

WORDS = "chat\nélève\ncœur\n"


@pytest.mark.parametrize(
    "text",
    [
        *(("apple\n" * 50)[:at] + "mustard\n" + WORDS for at in (255, 256, 257)),
        *(f"{first}\n{WORDS}" for first in ("RIFF", "GIF", "PK", "Rar")),
        "mot;indice\nbalise;<body> ou <html>\n",
    ],
    ids=lambda text: repr(text[:9]),
)
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
def test_words_are_never_taken_for_a_signature(text, encoding):
    assert read_text(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_only_accent_may_come_at_the_very_end(encoding):
    text = "chat\n" * 100_000 + "été"
    assert read_text(text.encode(encoding)) == text


@pytest.mark.parametrize("command", ["!sub", "!mots ajouter"])
async def test_a_document_or_a_web_page_is_refused_by_its_name(club, command):
    for name, expected in [("a.DOCX", "Word"), ("a.rtf", "Word"), ("a.html", "page web")]:
        assert expected in await club.say(command, files=[(name, b"down 2\nforward 3")])


def test_a_text_that_starts_like_a_picture_is_text():
    assert read_text(b"BMW\nAudi\n") == "BMW\nAudi\n"  # BM is how a bitmap starts


@pytest.mark.parametrize(
    ("name", "key"), [("a.pdf", "document"), ("a.XLSX", "workbook"), ("a.htm", "web-page")]
)
def test_each_kind_of_file_that_is_not_plain_has_its_refusal(name, key):
    with pytest.raises(Refusal, match=f"file-{key}"):
        require_plain_file(name)


def test_a_known_encoding_is_not_guessed_again():
    assert read_text("été".encode(), "cp1252") == "Ã©tÃ©"
