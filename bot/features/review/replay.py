"""A finished round as a file, and back. The format is described in docs/formats.md."""

import json
from dataclasses import replace
from typing import Any

from bot.core.decoding import open_text
from bot.core.refusal import Refusal
from bot.core.round import NO_SERVER, NOBODY, Move, Player, Round
from bot.core.rules import Ending, Game
from bot.core.spec import GAMES

FORMAT = "recre-replay"
VERSION = 1
MAX_BYTES = 128 * 1024


def write_replay(round: Round[Game]) -> bytes:
    document = {
        "format": FORMAT,
        "version": VERSION,
        "game": round.game.name,
        "setup": round.game.saved_setup,
        "moves": [[move.player.name, move.text, move.answer] for move in round.moves],
        "ending": round.ending,
    }
    return json.dumps(document, ensure_ascii=False).encode() + b"\n"


def read_replay(data: bytes) -> Round[Game]:
    try:
        document = json.load(open_text(data))
        if document["format"] != FORMAT or document["version"] < 1:
            raise ValueError("not a replay")
    except (Refusal, ValueError, TypeError, KeyError, RecursionError) as error:
        raise Refusal("replay-damaged") from error
    if document["version"] > VERSION:
        raise Refusal("replay-newer")
    try:
        return _rebuild(document)
    except (ValueError, TypeError, KeyError, AttributeError) as error:
        raise Refusal("replay-impossible") from error


def _rebuild(document: dict[str, Any]) -> Round[Game]:
    game = GAMES[document["game"]].restore(document["setup"])
    round = Round(0, NO_SERVER, 0, NOBODY.id, "", game)
    for number, (name, text, answer) in enumerate(document["moves"], 1):
        if not all(isinstance(part, str) for part in (name, text, answer)):
            raise TypeError("a move is three strings")
        if round.ending or not round.game.allows(text, answer):
            raise Refusal("replay-impossible-move", number=number)
        round = round.after(Move(Player(NOBODY.id, name), text, answer))
    ending = Ending(document["ending"])
    if round.ending != (ending if ending in (Ending.WON, Ending.LOST) else None):
        raise ValueError("the moves lead to another ending")
    return replace(round, ending=ending)
