"""What may follow `!sub`: options, and perhaps the input itself."""

import difflib
import re
import unicodedata
from dataclasses import dataclass

from bot.core.refusal import Refusal
from bot.core.spelling import fold
from bot.games.submarine.lines import ORDERS

_SKIP = re.compile(r"(?<!\S)(?:ignor[eé]r?|skip)(?!\S)", re.IGNORECASE)
_VERIFY = re.compile(
    r"(?<!\S)(?:v[eé]rifi[eé]r?|verify|check)(?!\S)(?P<claims>(?:[ \t]+[-+|0-9][^\s`]*)*)",
    re.IGNORECASE,
)
_CLAIM = re.compile(r"[+-]?[0-9]{1,60}")
# A day or part number on the command's line, above depths that it has nothing to do with.
_STRAY_NUMBER = re.compile(r"([12]|2021) *\n\s*[0-9]{3}\b")
_NUMBERS_ON_ONE_LINE = re.compile(r"[0-9 ]+")


@dataclass(frozen=True, slots=True)
class SubOptions:
    skip_unreadable: bool = False
    claims: tuple[int | None, ...] = ()  # the member's own answers to parts 1 and 2
    text: str = ""

    @property
    def has_input(self) -> bool:
        """Whether the text is pasted data, rather than a remark such as "please" or "day 2"."""
        numbers = re.findall("[0-9]+", self.text)
        has_order = bool(numbers) and any(order in self.text.lower() for order in ORDERS)
        return has_order or len(numbers) > 2 or (len(numbers) == 2 and "\n" in self.text)

    @property
    def has_stray_answer(self) -> bool:
        """Whether a remark holds what looks like an answer that was meant for `verifier`."""
        numbers = set(re.findall("[0-9]+", self.text))
        return not self.has_input and bool(numbers - {"1", "2", "2021"})


def parse_claim(text: str) -> int:
    claim = text.strip("|, ")
    if not _CLAIM.fullmatch(claim):
        raise Refusal("sub-verify-usage")
    return int(claim)


def parse_options(text: str) -> SubOptions:
    text, skips = _SKIP.subn("", unicodedata.normalize("NFC", text))
    claims: tuple[int, ...] = ()
    if verify := _VERIFY.search(text):
        claims = tuple(map(parse_claim, verify["claims"].split()))
        if len(claims) not in (1, 2):
            raise Refusal("sub-verify-usage")
        text = text[: verify.start()] + text[verify.end() :]
        if len(claims) == 2 and re.match(r"\s*[0-9]", text):
            raise Refusal("sub-ambiguous-number", quote=str(claims[1]))
    elif stray := _STRAY_NUMBER.match(text):
        raise Refusal("sub-ambiguous-number", quote=stray[1])
    # A misspelt `verifier` must not pass for a title or a remark, and give the answers away.
    for word in text.split()[:1]:
        if difflib.get_close_matches(fold(word), ("ignorer", "verifier", "verify"), cutoff=0.8):
            raise Refusal("sub-unknown-option", quote=word)
    return SubOptions(bool(skips), claims, text.strip())


def pasted_input(text: str) -> bytes:
    """Pasted text as the file it came from. A one-line paste has had its newlines flattened."""
    bare = text.strip("`| \n")
    if _NUMBERS_ON_ONE_LINE.fullmatch(bare):
        text = bare.replace(" ", "\n")
    return re.sub(r"\A(?:\|\|)?```[a-z]*\n|\|\|", "", text).encode(errors="replace")
