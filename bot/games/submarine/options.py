"""What may follow `!sub`: options, and perhaps the input itself."""

import difflib
import re
import unicodedata
from dataclasses import dataclass

from bot.games.refusal import Refusal
from bot.games.spelling import fold

_SKIP = re.compile(r"(?<!\S)(?:ignorer|ignore|skip)(?!\S)", re.IGNORECASE)
_VERIFY = re.compile(
    r"(?<!\S)(?:v[eé]rifier|verify|check)(?!\S)(?P<claims>(?:[ \t]+[-+|0-9][^\s`]*)*)",
    re.IGNORECASE,
)
_CLAIM = re.compile(r"[+-]?[0-9]{1,60}")
_NUMBERS_ON_ONE_LINE = re.compile(r"[0-9 ]+")


@dataclass(frozen=True, slots=True)
class Options:
    skip_unreadable: bool = False
    claims: tuple[int | None, ...] = ()  # the member's own answers to parts 1 and 2
    text: str = ""


def parse_claim(text: str) -> int:
    claim = text.strip("|, ")
    if not _CLAIM.fullmatch(claim):
        raise Refusal("sub-verify-usage")
    return int(claim)


def parse_options(text: str) -> Options:
    text, skips = _SKIP.subn("", unicodedata.normalize("NFC", text))
    claims: tuple[int, ...] = ()
    if verify := _VERIFY.search(text):
        claims = tuple(map(parse_claim, verify["claims"].split()))
        if len(claims) not in (1, 2):
            raise Refusal("sub-verify-usage")
        text = text[: verify.start()] + text[verify.end() :]
    # A misspelt `verifier` must not pass for a title, and so give the answers away.
    for word in text.split()[:1]:
        if difflib.get_close_matches(fold(word), ("ignorer", "verifier", "verify"), cutoff=0.8):
            raise Refusal("sub-unknown-option", quote=word)
    return Options(bool(skips), claims, text.strip())


def pasted_input(text: str) -> bytes:
    """Pasted text as the file it came from. A one-line paste has had its newlines flattened."""
    bare = text.strip("`| \n")
    if _NUMBERS_ON_ONE_LINE.fullmatch(bare):
        text = bare.replace(" ", "\n")
    return re.sub(r"\A(?:\|\|)?```[a-z]*\n|\|\|", "", text).encode(errors="replace")
