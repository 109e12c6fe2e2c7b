"""The day's card: its buttons, today's finishers, and yesterday's answers."""

from collections.abc import Sequence
from datetime import date

from bot.core.reply import Button, Reply, Style, as_many_as_fit, length
from bot.core.wording import Wording
from bot.features.daily.sql.cards import Posted
from bot.features.daily.sql.days import Challenge
from bot.features.daily.sql.tries import Finisher
from bot.games.hangman.board import linked_word
from bot.games.hangman.spec import HangmanSpec
from bot.games.hunt.spec import HuntSpec
from bot.games.hunt.zones import Window

PLAY, POST = "daily", "daily-card"
_GAMES = {HangmanSpec.name: "🪢", HuntSpec.name: "💣"}
_NAME_LENGTH = 20


def card(
    day: int, finishers: Sequence[Finisher], yesterday: Challenge | None, t: Wording, room: int
) -> Reply:
    above, below = [t("daily-how")], []
    if yesterday:
        bomb = str(Window(*yesterday.setups[HuntSpec.name]["bomb"]))
        below = ["", t("daily-yesterday", word=_linked(yesterday, t), bomb=bomb)]
    lines, room = [], (room - length("\n".join(above + below))) // len(_GAMES)
    for game, emoji in _GAMES.items():
        heading = f"{emoji} **{t(f'daily-puzzle.{game}')}**"
        done = [
            t("daily-line", name=t.name(f.player, _NAME_LENGTH), squares=f.squares, points=f.points)
            for f in finishers
            if f.game == game
        ]
        listed = as_many_as_fit(done, room - length(heading) - 4, t.and_more)
        lines += ["", heading, *(listed or [t("daily-nobody")])]
    return _with_buttons(day, "\n".join(above + lines + below), t)


def older_card(day: int, newer: Posted, t: Wording) -> Reply:
    seat = newer.seat
    link = f"https://discord.com/channels/{seat.server_id}/{seat.channel_id}/{newer.message_id}"
    return _with_buttons(day, t("daily-newer-card", link=link), t)


def _with_buttons(day: int, text: str, t: Wording) -> Reply:
    today = date.fromordinal(day)
    return Reply(
        text,
        title=t("daily-card-title", day=today.day, month=t(f"month.m{today.month}")),
        controls=[
            Button(t(f"daily-puzzle.{game}"), emoji, PLAY, game, Style.MAIN)
            for game, emoji in _GAMES.items()
        ],
    )


def _linked(challenge: Challenge, t: Wording) -> str:
    word = challenge.word
    if t.banned.found_in(word):
        return f"**{t.masked(word)}**"
    return linked_word(word, word, challenge.setups[HangmanSpec.name]["language"])
