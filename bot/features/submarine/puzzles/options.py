"""What may follow `!sub`: options, and perhaps the input itself."""

import re
import unicodedata
from dataclasses import dataclass, replace

from bot.core.refusal import Refusal
from bot.features.submarine.puzzles.claims import (
    Claims,
    refuse_misspelt,
    refuse_stray_answer,
    take_claims,
    take_parts,
)
from bot.features.submarine.puzzles.dive.lines import ORDERS
from bot.features.submarine.puzzles.naming import (
    HOME_YEAR,
    LIKELY_YEAR,
    SONAR,
    Name,
    Puzzle,
    take_puzzle,
)

_SKIP = re.compile(r"(?i)(?<!\S)(?:ignor[eé]r?|skip)(?!\S)")
_COURTESY = re.compile(r"(?i)\b(?:stp|svp|merci|please|pls|thanks)\b[ ,.!]*|^[ :,]+")
_CODE_BLOCK = re.compile(r"(?:\|\|)?```(?:[a-z]*\n)?(.*?)```(?:\|\|)?", re.DOTALL)
# A bare year, day or part on the command's line would pass for the input's first number.
_STRAY_NUMBER = re.compile(rf"([12]|{LIKELY_YEAR.pattern}) *\n\s*[0-9]{{3}}\b|(20[12]\d) \d\d? ")
_NUMBERS_ON_ONE_LINE = re.compile(r"[0-9 ]+")


@dataclass(frozen=True, slots=True)
class SubOptions:
    skip_unreadable: bool = False
    claims: Claims = ()
    text: str = ""  # pasted input
    year: int | None = None
    day: int | None = None
    # The member asked for a check that could not be read, so the real answers must stay hidden.
    is_unread_check: bool = False
    part: int | None = None  # the only one to answer
    is_picked: bool = False  # the puzzle was chosen with a button
    is_insisted: bool = False  # the member saw a doubt, and asked for the answers anyway

    def over(self, earlier: "SubOptions") -> "SubOptions":
        """These options, with the earlier ones filling in what they leave out."""
        year, day = self.year, self.day
        # A new day may be another year's, so it keeps no earlier year.
        if not (day and earlier.day and day != earlier.day):
            year, day = year or earlier.year, day or earlier.day
        is_same_puzzle = (year, day) == (earlier.year, earlier.day)
        return SubOptions(
            self.skip_unreadable or earlier.skip_unreadable,
            self.claims or earlier.claims,
            self.text or earlier.text,
            year,
            day,
            not self.claims and (self.is_unread_check or earlier.is_unread_check),
            self.part or earlier.part,
            earlier.is_picked and is_same_puzzle,
            earlier.is_insisted and is_same_puzzle,
        )

    def taken_as(self, puzzle: Puzzle, *, is_insisted: bool = False) -> "SubOptions":
        """These options, for that puzzle. Backticks keep a pasted text from being read anew."""
        text = f"`{self.pasted_input}`" if self.text else ""
        year, day = puzzle
        return replace(self, text=text, year=year, day=day, is_picked=True, is_insisted=is_insisted)

    def waives(self, reason: str) -> bool:
        """Whether the member has already settled a doubt of this kind."""
        settled = {"skipped": self.skip_unreadable, "twin": self.is_picked}
        return self.is_insisted or settled.get(reason, False)

    @property
    def claims_by_part(self) -> Claims:
        """A single answer is for the part that was named before or after it."""
        if len(self.claims) == 1 and self.part:
            return (*self.claims, None) if self.part == 1 else (None, *self.claims)
        return self.claims

    @property
    def parts(self) -> tuple[int, ...]:
        return (self.part,) if self.part else (1, 2)

    @property
    def may_be_answers(self) -> bool:
        """Whether the text is one or two numbers alone, as when `verifier` has been forgotten."""
        is_named_or_checked = self.day or self.claims
        return not is_named_or_checked and bool(re.fullmatch("[0-9]+( [0-9]+)?", self.text))

    @property
    def pasted_input(self) -> str:
        """The text as the file it came from. A one-line paste has had its newlines flattened."""
        text, bare = self.text, self.text.strip("`| ")
        if Name(self.year, self.day).allows(SONAR) and _NUMBERS_ON_ONE_LINE.fullmatch(bare):
            text = bare.replace(" ", "\n")
        elif self.year not in (None, HOME_YEAR) and " " in text and not re.search("[`\n]", text):
            raise Refusal("sub-one-line")
        return re.sub(r"\A(?:\|\||`)+|(?:\|\||`)+\Z", "", text)


def parse_options(text: str, *, is_beside_file: bool = False) -> SubOptions:
    """Read what follows `!sub`, which may hold the input too.

    Beside a file or a code block, the text is only options and remarks.
    """
    text = unicodedata.normalize("NFC", text)
    if not is_beside_file and (block := _only_code_block(text)):
        return replace(parse_options(block[0], is_beside_file=True), text=block[1])
    line, newline, data = (text, "", "") if is_beside_file else text.partition("\n")
    parts, line = take_parts(line)
    claims, text = take_claims(line + newline + data, parts, is_beside_file=is_beside_file)
    text, skips = _SKIP.subn("", text)
    line, newline, data = (text, "", "") if is_beside_file else text.partition("\n")
    year, day, line = take_puzzle(line, is_beside_file=is_beside_file)
    line = _COURTESY.sub("", line).strip()
    refuse_misspelt(line)
    part = parts[0] if parts in ([1], [2]) and not claims else None
    options = SubOptions(bool(skips), claims, year=year, day=day, part=part)
    if is_beside_file:
        refuse_stray_answer(line, claims)
        return options
    # A lone year is an option for the input that was sent just before.
    if LIKELY_YEAR.fullmatch(line + data.strip()) and not year:
        return replace(options, year=int(line + data))
    stray = _STRAY_NUMBER.match(line + newline + data) or (day and LIKELY_YEAR.match(line))
    if stray and not year:
        raise Refusal("sub-ambiguous-number", quote=stray[0].split()[0])
    return replace(options, text=f"{line}{newline}{data}".strip("\n").rstrip())


def pasted_in(message: str) -> SubOptions:
    """The input in a message that is no command. Words around a code block may name its puzzle."""
    if not (block := _only_code_block(message)):
        return SubOptions(text=message)
    year, day, _ = take_puzzle(block[0], is_beside_file=False)
    return SubOptions(text=block[1], year=year, day=day)


def holds_input(text: str) -> bool:
    """Whether the text is pasted data, rather than a remark."""
    numbers = re.findall("[0-9]+", text)
    has_order = bool(numbers) and any(order in text.lower() for order in ORDERS)
    return has_order or len(numbers) > 2 or "\n" in text or text.startswith("`")


def _only_code_block(text: str) -> tuple[str, str] | None:
    """The text around a message's one code block, and the block's content in backticks."""
    parts = _CODE_BLOCK.split(text)
    return (f"{parts[0]} {parts[2]}", f"`{parts[1]}`") if len(parts) == 3 else None
