"""Reads the answers that a member gives to be checked.

An unreadable check is refused, since treating it as a plain request would reveal the answers.
"""

import difflib
import re

from bot.core.refusal import Refusal
from bot.text.spelling import fold, unwrap

Claims = tuple[str | None, ...]  # for parts 1 and 2, or a single one that may be for either

NUMBER = re.compile(r"[+-]?[0-9]{1,60}")
_CLAIM = r"""\|\|[^|\n]+\|\||"[^"\n]+"|'[^'\n]+'|[“«][^”»\n]+[”»]|[-+0-9][^\s`]*"""
_KEYWORD = r"(?i)(?<!\S)(?:v[eé]rifi[eé]r?|verify|check)(?: ?[:=]|\b)"
_VERIFY = re.compile(rf"{_KEYWORD}((?:[ \t]*(?:{_CLAIM}),?)*)")
# A text answer needs no quotes if nothing but other options follows it on its line.
_OPTION = (
    r"(?:20[0-9]{2}[ ,/_-]*)?(?:jour|day|j)[ :=#/_]*[0-9]|(?:ann[ée]e|year|aoc)\W*20|https?:"
    r"|(?:ignor[eé]r?|skip|stp|svp|merci|please|pls|thanks|forward|down|up)\b"
)
_BARE_CLAIM = rf"(?!{_OPTION})[\w=-][\w,=-]*"
_VERIFY_BARE = re.compile(
    rf"{_KEYWORD}((?:[ \t]+{_BARE_CLAIM}){{1,2}})(?=[ \t]*(?:\n|\Z)|[ \t]+(?:{_OPTION}))"
)
_PART = re.compile(
    r"(?i)\b(?:(?:partie|part|p(?! ?=)) ?[:=]? ?([0-9]|une?|one|deux|two)"
    r"|(premi[eè]re|first|deuxi[eè]me|seconde?|2e|2nd) (?:partie|part))\b[:,]?"
)
_PARTS = {  # by the start of their names
    **dict.fromkeys(("1", "un", "on", "pr", "fi"), 1),
    **dict.fromkeys(("2", "2e", "2n", "de", "tw", "se"), 2),
}
_KEYWORDS = ("ignorer", "verifier", "verify", "check")
_LIKE_AN_ANSWER = re.compile(r'["“«`]|\|\||[A-Z]{6}|(?i:\b(?:correct|juste|right)\b)')
_LONGEST = 200


class UnreadCheck(Refusal):
    """The member meant to check answers, but did not give them in a way that can be read."""


def parse_claim(text: str) -> str:
    claim = unwrap(text.strip(", "))
    if not 0 < len(claim) <= _LONGEST:
        raise UnreadCheck("sub-verify-usage")
    return claim


def take_parts(line: str) -> tuple[list[int], str]:
    """The parts that a line of options names, and the rest of that line. An unknown part is 0."""
    names = [fold("".join(found)) for found in _PART.findall(line)]
    parts = [_PARTS.get(name[:2], 0) for name in names]
    return parts, _PART.sub("", line)


def take_claims(text: str, parts: list[int], *, is_beside_file: bool) -> tuple[Claims, str]:
    """The answers to check, and the rest of the text."""
    if not (verify := _VERIFY.search(text)):
        return (), text
    typed = re.findall(_CLAIM, verify[1])
    numbers = [each.rstrip(",") for each in typed if each[0] in "+-0123456789"]
    # Without a file, a word after a number is the input itself.
    starts_with_number = bool(numbers) and NUMBER.fullmatch(numbers[0])
    if (bare := _VERIFY_BARE.search(text)) and (is_beside_file or not starts_with_number):
        verify, typed, numbers = bare, bare[1].split(), []
    claims = tuple(map(parse_claim, typed))
    is_one_part = len(claims) == 1 and parts in ([1], [2])
    if not all(map(NUMBER.fullmatch, numbers)) or not (
        is_one_part or (len(claims) in (1, 2) and not parts)
    ):
        raise UnreadCheck("sub-verify-usage")
    if len(claims) == 2 and not is_beside_file and re.match(r"\s*[0-9]", text[verify.end() :]):
        raise UnreadCheck("sub-ambiguous-number", quote=claims[1])
    rest = text[: verify.start()] + text[verify.end() :]
    if not is_one_part:
        return claims, rest
    return (None, *claims) if parts == [2] else (*claims, None), rest


def refuse_misspelt(line: str) -> None:
    """A misspelt `verifier` must not pass for a title or a remark, and give the answers away."""
    for word in re.findall(r"[^\W\d]{3,12}", line[:500]):
        is_close = difflib.get_close_matches(fold(word), _KEYWORDS, cutoff=0.75)
        if is_close or fold(word).startswith(("verif", "valid")):
            kind = Refusal if is_close == ["ignorer"] else UnreadCheck
            raise kind("sub-unknown-option", quote=word)


def refuse_stray_answer(remark: str, claims: Claims) -> None:
    """Refuse a remark that looks like an answer. Outside a check, a 1 or a 2 is a day's number."""
    numbers = set(re.findall("[0-9]+", remark)) - (set() if claims else {"1", "2"})
    if numbers or _LIKE_AN_ANSWER.search(remark):
        raise UnreadCheck("sub-verify-usage")
