"""Judges a member's answers, without giving the right ones away."""

from collections.abc import Mapping
from enum import StrEnum

from bot.features.submarine.puzzles.claims import NUMBER, Claims

# By part. One that failed is None, and one that ran out of time is left out.
Answers = Mapping[int, str | None]


class Verdict(StrEnum):
    RIGHT = "right"
    OTHER_CASE = "other-case"
    NOT_A_NUMBER = "not-a-number"
    HIGH = "high"
    LOW = "low"
    WRONG = "wrong"
    OTHER = "other"  # it differs from ours, but ours may be the wrong one


MISTAKES = (Verdict.HIGH, Verdict.LOW, Verdict.WRONG)


def by_part(claims: Claims, answers: Answers) -> dict[int, str]:
    """A single claim is for part 2 if it matches that answer alone, and otherwise for part 1."""
    if len(claims) == 1 and (claim := claims[0]):
        matched = [part for part, answer in answers.items() if answer and _matches(claim, answer)]
        return {min(matched, default=1): claim}
    return {part: claim for part, claim in enumerate(claims, 1) if claim is not None}


def judge(claim: str, answer: str, *, is_doubted: bool) -> Verdict:
    # An answer with leading zeros is compared as text.
    is_number = NUMBER.fullmatch(answer) and answer == str(int(answer))
    if is_number and not NUMBER.fullmatch(claim):
        return Verdict.NOT_A_NUMBER
    if claim == answer or (is_number and int(claim) == int(answer)):
        return Verdict.RIGHT
    if claim.lower() == answer.lower():
        return Verdict.OTHER_CASE
    if is_doubted:
        return Verdict.OTHER
    if not is_number:
        return Verdict.WRONG
    return Verdict.HIGH if int(claim) > int(answer) else Verdict.LOW


def _matches(claim: str, answer: str) -> bool:
    return judge(claim, answer, is_doubted=False) in (Verdict.RIGHT, Verdict.OTHER_CASE)
