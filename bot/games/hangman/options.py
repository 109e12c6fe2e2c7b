"""What may follow `!pendu`."""

import re
from dataclasses import dataclass
from enum import StrEnum

from bot.core.refusal import Refusal, UnknownOptions
from bot.text.spelling import fold, tidy, unwrap, vocabulary


class Mode(StrEnum):
    DICTIONARY = "dictionary"
    SERVER = "server"
    SECRET = "secret"
    EVIL = "evil"
    BOT = "bot"


MODES = vocabulary(
    {
        Mode.SERVER: "serveur server",
        Mode.SECRET: "secret",
        Mode.EVIL: "diabolique evil",
        Mode.BOT: "bot",
    }
)
TIERS = vocabulary({"easy": "facile easy", "medium": "moyen medium", "hard": "difficile hard"})
THEMES = vocabulary(
    {
        "animals": "animaux animal animals",
        "food": "nourriture cuisine food",
        "nature": "nature",
        "sports": "sport sports",
        "body": "corps body",
        "jobs": "metiers metier jobs job",
        "house": "maison house",
        "transport": "transports transport",
        "arts": "arts art",
        "computing": "informatique computing",
    }
)
TIER_KEYS = tuple(dict.fromkeys(TIERS.values()))
THEME_KEYS = tuple(dict.fromkeys(THEMES.values()))

SOLO = "solo"
DEFAULT_LIST = "serveur"

_OPTIONS = {*MODES, *TIERS, *THEMES}
_AS_TITLED = {
    "mot secret": ["secret"],
    "secret word": ["secret"],
    "mots du serveur": ["server"],
    "server's words": ["server"],
}
_SPOILER = re.compile(r"\|\|(.*?)\|\|", re.DOTALL)


@dataclass(frozen=True, slots=True)
class HangmanOptions:
    mode: Mode = Mode.DICTIONARY
    tier: str | None = None
    theme: str | None = None
    word: str | None = None
    is_solo: bool = False
    list_name: str | None = None  # with Mode.SERVER; none stands for DEFAULT_LIST
    clue: str = ""  # with Mode.SECRET

    def __post_init__(self) -> None:
        if (self.tier or self.theme) and self.mode != Mode.DICTIONARY:
            raise Refusal("hangman-conflict")
        if self.word is not None and self.mode not in (Mode.SECRET, Mode.BOT):
            raise Refusal("hangman-conflict")
        if self.is_solo and self.mode in (Mode.SECRET, Mode.BOT):
            raise Refusal("hangman-solo-chosen")
        if self.mode == Mode.BOT and not self.word:
            raise Refusal("hangman-bot-needs-word")

    @property
    def line(self) -> str:
        """The options as they would be typed, without the secret word."""
        mode = None if self.mode == Mode.DICTIONARY else self.list_name or self.mode
        return " ".join(filter(None, (SOLO if self.is_solo else None, mode, self.tier, self.theme)))


def list_options(name: str, *, is_solo: bool) -> HangmanOptions:
    # Folding splits a Korean syllable into three, which would make the name too long for a button.
    name = tidy(fold(unwrap(name))).replace(" ", "-")
    is_default = MODES.get(name) == Mode.SERVER
    return HangmanOptions(Mode.SERVER, is_solo=is_solo, list_name=None if is_default else name)


def parse_options(text: str) -> HangmanOptions:
    spoiler = _SPOILER.search(text)
    word = spoiler[1] if spoiler else None
    tokens = _SPOILER.sub(" ", text, count=1).replace(",", " ").replace("·", " ").split()
    keys = [fold(token) for token in tokens]
    if Mode.BOT in keys and not spoiler:
        del tokens[keys.index(Mode.BOT)]
        # "bot solo" alone asks the bot to guess the word "solo".
        is_solo = keys[0] == SOLO and len(tokens) > 1
        return HangmanOptions(Mode.BOT, word=" ".join(tokens), is_solo=is_solo)

    is_solo, keys = SOLO in keys, [key for key in keys if key != SOLO]
    keys = _AS_TITLED.get(" ".join(keys), keys)
    if not _OPTIONS.issuperset(keys):
        if spoiler:
            raise UnknownOptions("hangman-unknown-option")
        name = re.sub("^liste?-?:-?", "", "-".join(keys))
        return list_options(name, is_solo=is_solo)
    modes = {MODES[key] for key in keys if key in MODES}
    tiers = {TIERS[key] for key in keys if key in TIERS}
    themes = {THEMES[key] for key in keys if key in THEMES}
    if max(len(modes), len(tiers), len(themes)) > 1:
        raise Refusal("hangman-conflict")
    mode = modes.pop() if modes else Mode.SECRET if spoiler else Mode.DICTIONARY
    return HangmanOptions(mode, next(iter(tiers), None), next(iter(themes), None), word, is_solo)


def is_list_name(name: str) -> bool:
    """Whether `!pendu` would find a list of that name, typed with spaces for its hyphens."""
    try:
        return parse_options(name.replace("-", " ")) == list_options(name, is_solo=False)
    except Refusal:
        return False
