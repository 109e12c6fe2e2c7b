"""The day's card: how yesterday went, today's finishers, and the buttons."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from bot.core.reply import Button, Reply, Style, as_many_as_fit, length
from bot.core.wording import Wording
from bot.features.daily.sql.days import Challenge
from bot.features.daily.sql.tries import Finisher
from bot.games.hangman.board import linked_word
from bot.games.hangman.spec import HangmanSpec
from bot.games.hunt.spec import HuntSpec
from bot.games.hunt.zones import Window

PLAY, POST = "daily", "daily-card"
_GAMES = {HangmanSpec.name: "🪢", HuntSpec.name: "💣"}
_NAME_LENGTH = 20
_WINNERS_ROOM = 120
_SHORTEST_STREAK_SHOWN = 3


@dataclass(frozen=True, slots=True)
class Card:
    day: int
    finishers: Sequence[Finisher]
    yesterday: Challenge | None
    yesterdays_finishers: Sequence[Finisher]
    server_streak: int
    t: Wording

    def reply(self, room: int) -> Reply:
        t, lines = self.t, self._opening(self.t)
        room = (room - length("\n".join(lines))) // len(_GAMES)
        for game, emoji in _GAMES.items():
            heading = f"{emoji} **{t(f'daily-puzzle.{game}')}**"
            if done := [_line(each, t) for each in self.finishers if each.game == game]:
                lines += [
                    "",
                    heading,
                    *as_many_as_fit(done, room - length(heading) - 4, t.and_more),
                ]
        today = date.fromordinal(self.day)
        return Reply(
            "\n".join(lines).strip(),
            title=t("daily-card-title", day=today.day, month=t.month(today)),
            controls=[
                Button(t(f"daily-puzzle.{game}"), emoji, PLAY, game, Style.MAIN)
                for game, emoji in _GAMES.items()
            ],
        )

    def _opening(self, t: Wording) -> list[str]:
        lines = []
        if self.yesterday:
            listed = {each.player.id for each in self.yesterdays_finishers}
            if count := max(self.yesterday.players, len(listed)):
                players = t("daily-players", count=count)
                lines.append(f"{_winners(self.yesterdays_finishers, t)} {players}".strip())
            lines.append(_answers(self.yesterday, t))
        if self.server_streak:
            lines.append(t("daily-server-streak", days=self.server_streak))
        # The explanation is dropped once there are finishers, so the card fits a phone's screen.
        return lines if self.finishers else [*lines, "", t("daily-how")]


def _winners(finishers: Sequence[Finisher], t: Wording) -> str:
    """Whoever has the most points over both puzzles."""
    points, players = Counter[int](), {each.player.id: each.player for each in finishers}
    for each in finishers:
        points[each.player.id] += each.points
    if not (most := max(points.values(), default=0)):
        return ""
    names = [f"**{t.name(players[id], _NAME_LENGTH)}**" for id in points if points[id] == most]
    listed = ", ".join(as_many_as_fit(names, _WINNERS_ROOM, t.and_more))
    return t("daily-winners", names=listed, count=len(names), points=most)


def _answers(challenge: Challenge, t: Wording) -> str:
    word, language = challenge.word, challenge.setups[HangmanSpec.name]["language"]
    shown = (
        f"**{t.masked(word)}**" if t.banned.found_in(word) else linked_word(word, word, language)
    )
    return t(
        "daily-yesterday", word=shown, bomb=str(Window(*challenge.setups[HuntSpec.name]["bomb"]))
    )


def _line(finisher: Finisher, t: Wording) -> str:
    name = t.name(finisher.player, _NAME_LENGTH)
    if finisher.streak >= _SHORTEST_STREAK_SHOWN:
        name += f" 🔥{finisher.streak}"
    return t("daily-line", name=name, squares=finisher.squares, points=finisher.points)
