"""What may follow `!mots`, and what a list may be called."""

import re
from dataclasses import dataclass
from enum import StrEnum

from bot.core.refusal import Refusal
from bot.features.lists.reading.tables import EVERY_COLUMN
from bot.games.hangman.options import DEFAULT_LIST, MODES, SOLO, THEMES, TIERS, Mode
from bot.text.spelling import fold, spell, unwrap, vocabulary

MAX_NAME = 30


class Action(StrEnum):
    ADD = "add"
    REMOVE = "remove"
    BAN = "ban"
    UNBAN = "unban"
    LIST = "list"
    CLEAR = "clear"
    REPORT = "report"


ACTIONS = vocabulary(
    {
        Action.ADD: "ajouter add",
        Action.REMOVE: "retirer supprimer remove",
        Action.BAN: "bannir ban",
        Action.UNBAN: "debannir unban",
        Action.LIST: "liste list",
        Action.CLEAR: "vider clear",
        Action.REPORT: "bilan report",
    }
)
WITHOUT_WORDS = (Action.LIST, Action.CLEAR, Action.REPORT)
# A list may not have these names, which `!pendu` or `!match` would take for options.
_TAKEN = {*MODES, *TIERS, *THEMES, SOLO, "pendu", "hangman", "batman", "hunt"}
_OPTION = r"""(?i)(?<!\S)(liste?|colonne|column){}("[^"]*"|[“«][^”»]*[”»]|\S+)"""
_ANYWHERE, _ON_FIRST_LINE = (re.compile(_OPTION.format(colon)) for colon in (":", r"\s?:\s?"))


@dataclass(frozen=True, slots=True)
class WordsOptions:
    action: Action
    text: str = ""
    list_name: str | None = None
    column: int | None = None


def parse_options(text: str) -> WordsOptions:
    given: dict[str, str] = {}

    def take(option: re.Match[str]) -> str:
        if given.setdefault(option[1][0].lower(), option[2]) != option[2]:
            raise Refusal("words-usage")
        return ""

    # Below the first line, "liste : a row of things" is a word and its clue, so the option must
    # have no spaces there.
    first, newline, rest = text.partition("\n")
    text = _ON_FIRST_LINE.sub(take, first) + newline + _ANYWHERE.sub(take, rest)
    action, *words = text.split(maxsplit=1) or ["list" if "l" in given else ""]
    if fold(action) not in ACTIONS:
        raise Refusal("words-usage")
    return make_options(ACTIONS[fold(action)], "".join(words), given.get("l"), given.get("c"))


def make_options(action: Action, text: str, name: str | None, column: str | None) -> WordsOptions:
    if action in WITHOUT_WORDS:
        if column or (text and name):
            raise Refusal("words-usage")
        name, text = name or text, ""
    elif name and action in (Action.BAN, Action.UNBAN):
        raise Refusal("bans-have-no-list")
    return WordsOptions(action, text, _list_name(name) if name else None, _column(column))


def _list_name(text: str) -> str:
    name = spell(unwrap(text)).replace(" ", "-")
    if MODES.get(fold(name)) == Mode.SERVER:
        return DEFAULT_LIST
    if fold(name) in _TAKEN:
        raise Refusal("list-name-taken", quote=name)
    if not re.fullmatch(rf"(?!\d+$)\w[\w'-]{{1,{MAX_NAME - 1}}}", name):
        raise Refusal("list-name-bad", most=MAX_NAME)
    return name


def _column(text: str | None) -> int | None:
    if text is None:
        return None
    if fold(text) in ("toutes", "tout", "tous", "all"):
        return EVERY_COLUMN
    if not re.fullmatch("[1-9][0-9]?", text):
        raise Refusal("words-bad-column")
    return int(text)
