"""A finished round as a file, and back. The format is described in docs/formats.md."""

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from bot.core.refusal import Refusal
from bot.core.round import NOBODY, AnyRound, Move, Player, Round
from bot.core.rules import Ending, Rules
from bot.core.seat import NOWHERE

FORMAT = "recre-replay"
VERSION = 1
MAX_BYTES = 128 * 1024


def write_replay(round: AnyRound) -> bytes:
    document = {
        "format": FORMAT,
        "version": VERSION,
        "game": round.game,
        "setup": round.state.saved_setup,
        "moves": [[m.player.name, *round.state.encode(m.played, m.answer)] for m in round.moves],
        "ending": round.ending,
    }
    return json.dumps(document, ensure_ascii=False).encode(errors="replace") + b"\n"


def read_replay(data: bytes, rules: Mapping[str, type[Rules]]) -> AnyRound:
    try:
        document = json.loads(data)
        if document["format"] != FORMAT or document["version"] < 1:
            raise ValueError("not a replay")
    except (ValueError, TypeError, KeyError, RecursionError) as error:
        raise Refusal("replay-damaged") from error
    if document["version"] > VERSION:
        raise Refusal("replay-newer")
    try:
        return _rebuild(document, rules[document["game"]])
    except (ValueError, TypeError, KeyError, AttributeError) as error:
        raise Refusal("replay-impossible") from error


def _rebuild(document: dict[str, Any], rules: type[Rules]) -> AnyRound:
    state = rules.restore(document["setup"])
    round = Round(0, NOWHERE, document["game"], NOBODY, "", state)
    for number, (name, text, answer) in enumerate(document["moves"], 1):
        if not all(isinstance(part, str) for part in (name, text, answer)):
            raise TypeError("a move is three strings")
        move = Move(Player(NOBODY.id, name), *rules.decode(text, answer))
        if round.ending or not round.state.allows(move.played, move.answer):
            raise Refusal("replay-impossible-move", number=number)
        round = round.after(move)
    ending = Ending(document["ending"])
    if round.ending != (ending if ending in (Ending.WON, Ending.LOST) else None):
        raise ValueError("the moves lead to another ending")
    return replace(round, ending=ending)
