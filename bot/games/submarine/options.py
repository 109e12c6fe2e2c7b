"""What may follow `!sub`: options, and perhaps the input itself."""

import difflib
import re
import unicodedata
from dataclasses import dataclass

from bot.core.refusal import Refusal
from bot.core.spelling import fold, unwrap
from bot.games.submarine.lines import ORDERS
from bot.games.submarine.naming import HOME_YEAR, Puzzle, take_puzzle

_SKIP = re.compile(r"(?<!\S)(?:ignor[eé]r?|skip)(?!\S)", re.IGNORECASE)
_PART = re.compile(r"(?<!\S)(?:partie|part) ?[:=]? ?([0-9]+)[:,]?(?!\S)", re.IGNORECASE)
_CLAIM = r"""\|\|[^|\n]+\|\||"[^"\n]+"|'[^'\n]+'|[“«][^”»\n]+[”»]|[-+0-9][^\s`]*"""
_VERIFY = re.compile(
    rf"(?<!\S)(?:v[eé]rifi[eé]r?|verify|check)(?: ?[:=]|(?!\S))((?:[ \t]*(?:{_CLAIM}),?)*)",
    re.IGNORECASE,
)
NUMBER = re.compile(r"[+-]?[0-9]{1,60}")
# A day or part number on the command's line, above depths that it has nothing to do with.
_STRAY_NUMBER = re.compile(r"([12]|2021) *\n\s*[0-9]{3}\b")
_NUMBERS_ON_ONE_LINE = re.compile(r"[0-9 ]+")
_KEYWORDS = ("ignorer", "verifier", "verify", "check")
_LONGEST_CLAIM = 200

Claims = tuple[str | None, ...]  # the member's own answers to parts 1 and 2


@dataclass(frozen=True, slots=True)
class SubOptions:
    skip_unreadable: bool = False
    claims: Claims = ()
    text: str = ""  # pasted input
    puzzle: Puzzle | None = None

    def over(self, earlier: "SubOptions") -> "SubOptions":
        """What was asked of the same input before still holds, unless these overrule it."""
        return SubOptions(
            self.skip_unreadable or earlier.skip_unreadable,
            self.claims or earlier.claims,
            self.text or earlier.text,
            self.puzzle or earlier.puzzle,
        )

    @property
    def pasted_input(self) -> bytes:
        """The text as the file it came from. A one-line paste has had its newlines flattened."""
        text, bare = self.text, self.text.strip("`| \n")
        is_at_home = not self.puzzle or self.puzzle.year == HOME_YEAR
        if is_at_home and _NUMBERS_ON_ONE_LINE.fullmatch(bare):
            text = bare.replace(" ", "\n")
        fences = r"\A(?:\|\|)?(?:```[a-z]*\n|`+)|`+(?:\|\|)?\Z|\A\|\||\|\|\Z"
        return re.sub(fences, "", text).encode(errors="replace")


def parse_claim(text: str) -> str:
    """Only in quotes or under a spoiler can a typed answer be other than a number."""
    claim = unwrap(text.strip(", "))
    if not 0 < len(claim) <= _LONGEST_CLAIM:
        raise Refusal("sub-verify-usage")
    return claim


def parse_options(text: str, *, is_beside_file: bool = False) -> SubOptions:
    """Beside a file, the text is options and remarks. Otherwise it may hold the input too."""
    text, claims = _take_claims(unicodedata.normalize("NFC", text), is_beside_file)
    text, skips = _SKIP.subn("", text)
    if not claims and (stray := _STRAY_NUMBER.match(text)) and not is_beside_file:
        raise Refusal("sub-ambiguous-number", quote=stray[1])
    line, newline, rest = (text, "", "") if is_beside_file else text.partition("\n")
    puzzle, line = take_puzzle(line, is_beside_file=is_beside_file)
    _refuse_misspelt(line)
    text = f"{line.strip()}{newline}{rest}".strip("\n")
    if is_beside_file and _may_be_an_answer(text):
        raise Refusal("sub-verify-usage")
    return SubOptions(bool(skips), claims, "" if is_beside_file else text.rstrip(), puzzle)


def holds_input(text: str) -> bool:
    """Whether the text is pasted data, rather than a remark such as "please"."""
    numbers = re.findall("[0-9]+", text)
    has_order = bool(numbers) and any(order in text.lower() for order in ORDERS)
    return has_order or len(numbers) > 2 or "\n" in text or text.startswith("`")


def _take_claims(text: str, is_beside_file: bool) -> tuple[str, Claims]:
    parts = _PART.findall(text.partition("\n")[0])
    text = _PART.sub("", text, count=len(parts)) if parts else text
    if not (verify := _VERIFY.search(text)):
        return text, ()
    typed = re.findall(_CLAIM, verify[1])
    claims = tuple(map(parse_claim, typed))
    is_unquoted_text = any(
        each[0] in "+-0123456789" and not NUMBER.fullmatch(each.rstrip(",")) for each in typed
    )
    if is_unquoted_text or (len(claims), *parts) not in ((1,), (2,), (1, "1"), (1, "2")):
        raise Refusal("sub-verify-usage")
    rest = text[: verify.start()] + text[verify.end() :]
    is_before_data = re.match(r"[ \t]*\n\s*[0-9]", text[verify.end() :]) and not is_beside_file
    if len(claims) == 2 and is_before_data:
        raise Refusal("sub-ambiguous-number", quote=claims[1])
    return rest, (None, *claims) if parts == ["2"] else claims


def _refuse_misspelt(line: str) -> None:
    """A misspelt `verifier` must not pass for a title or a remark, and give the answers away."""
    for word in re.findall(r"[^\W\d]{4,12}", line[:500]):
        is_close = difflib.get_close_matches(fold(word), _KEYWORDS, cutoff=0.75)
        if is_close or fold(word).startswith(("verif", "valid")):
            raise Refusal("sub-unknown-option", quote=word)


def _may_be_an_answer(remark: str) -> bool:
    numbers = set(re.findall("[0-9]+", remark)) - {"1", "2", str(HOME_YEAR)}
    return bool(numbers or re.search(r'["“«`]|\|\|', remark))
