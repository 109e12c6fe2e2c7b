"""A match's standings and its podium."""

from collections.abc import Sequence

from bot.core.reply import Button, Colour, Reply, Style, as_many_as_fit
from bot.core.round import Player
from bot.core.wording import Wording
from bot.features.match.sql import Match
from bot.features.ranking.messages import standing_line
from bot.features.ranking.sql.rankings import Standing

AGAIN = "match-again"
_ROOM = 450  # a hunt's last board must still fit a plain message

Totals = Sequence[tuple[Player, int]]


def standings(totals: Totals, t: Wording, *, is_final: bool) -> list[str]:
    """Members with equal points share a place."""
    points = [each for _, each in totals]
    lines = [standing_line(Standing(points.index(n) + 1, who, n), t) for who, n in totals]
    shown = as_many_as_fit(lines, _ROOM, t.and_more)
    return [t("match-podium" if is_final else "match-standings"), *(shown or [t("match-nobody")])]


def podium(match: Match, totals: Totals, t: Wording, reason: str) -> Reply:
    """For a match that ends between two rounds, when no board is left to say so."""
    text = "\n".join([reason, "", *standings(totals, t, is_final=True)])
    return Reply(text, t("match-title"), Colour.OVER, controls=[play_again(match, t)])


def play_again(match: Match, t: Wording) -> Button:
    line = f"{match.length} {match.game} {match.options}"
    return Button(t("match-again"), "🔁", AGAIN, line, Style.GOOD)
