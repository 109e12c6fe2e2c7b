"""Guess the number."""

from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path

from bot.core.refusal import UnknownOptions
from bot.core.reply import Button, Reply
from bot.core.rules import Ending
from bot.core.spec import GameSpec, Review

LOCALES = Path(__file__).parent / "locales"
AGAIN = "number-again"


class Answer(StrEnum):
    HIGHER = "higher"
    LOWER = "lower"
    RIGHT = "right"


@dataclass(frozen=True)
class Guess:
    number: int
    answer: Answer
    bad = False


@dataclass(frozen=True)
class Number:
    secret: int
    steps: tuple[Guess, ...] = ()
    ranked = True
    starter_knows = False

    @classmethod
    def restore(cls, setup):
        return cls(int(setup["secret"]))

    @staticmethod
    def encode(move, answer):
        return str(move), str(answer)

    @staticmethod
    def decode(move, answer):
        return int(move), Answer(answer)

    @property
    def saved_setup(self):
        return {"secret": self.secret}

    @property
    def outcome(self):
        return Ending.WON if self.steps and self.steps[-1].answer == Answer.RIGHT else None

    def read(self, text):
        return int(text) if text.isdecimal() and len(text) < 10 else None

    def judge(self, move):
        if move == self.secret:
            return Answer.RIGHT
        return Answer.HIGHER if self.secret > move else Answer.LOWER

    def allows(self, move, answer):
        return answer == self.judge(move)

    def apply(self, move, answer):
        return replace(self, steps=(*self.steps, Guess(move, answer)))

    def points(self, players):
        return {players[-1]: 3} if self.outcome else {}


class NumberSpec(GameSpec):
    name = "number"
    aliases = ("nombre",)
    rules = Number
    locales = LOCALES

    def __init__(self, random):
        self._random = random

    def read_options(self, text):
        if text and not (text.isdecimal() and len(text) < 10 and int(text)):
            raise UnknownOptions("number-usage")
        return int(text or 100)

    async def deal(self, highest, seat, starter):
        return Number(self._random.randint(1, highest)), str(highest)

    def judge(self, round, move, unseen_steps):
        return round.state.judge(move)

    def board(self, scene):
        round, t = scene.round, scene.t
        above = [f"{scene.name(move)} {_told(move, t)}" for move in round.moves[-15:]]
        below, controls = [t("number-how")], []
        if round.ending:
            below = [t(f"ending.{round.ending}"), t("number-secret", secret=round.state.secret)]
            controls = [Button(t("play-again"), "🔁", AGAIN, round.options)]
        text = scene.compose(above, [], below)
        return Reply(text, t("number-title"), scene.colour, controls=controls)

    async def review(self, round, t, reader):
        remarks = [_told(move, t) for move in round.moves]
        return Review(t("number-pitch"), remarks, t("number-secret", secret=round.state.secret))


def _told(move, t):
    return f"{move.played} → {t(f'number-answer.{move.answer}')}"
