"""A match's standings and its podium."""

from collections.abc import Sequence

from bot.core.reply import RICH_ROOM, Button, Colour, Reply, Style, as_many_as_fit
from bot.core.round import Player
from bot.core.wording import Wording
from bot.features.match.sql import Match
from bot.features.ranking.messages import standing_line
from bot.features.ranking.sql.rankings import Standing

AGAIN, OWN_PLACE = "match-again", "match-place"
_PLAIN_ROOM, _RICH_ROOM = 450, 1400  # the standings' share of a message, beside a hunt's last board

Totals = Sequence[tuple[Player, int]]  # every player with their points, the best first


def standings(totals: Totals, t: Wording, room: int, *, is_final: bool) -> list[str]:
    """The standings' lines. `room` is that of the whole message, of which they take a share."""
    shown = as_many_as_fit(_lines(totals, t), _share_of(room), t.and_more)
    return [t("match-podium" if is_final else "match-standings"), *(shown or [t("match-nobody")])]


def place_buttons(match: Match, totals: Totals, t: Wording, room: int) -> list[Button]:
    """The button that shows a member their place, if the standings leave somebody out."""
    lines = _lines(totals, t)
    if len(lines) == len(totals) and as_many_as_fit(lines, _share_of(room), t.and_more) == lines:
        return []
    return [Button(t("match-place-button"), "📍", OWN_PLACE, f"{match.id} {match.number}")]


def own_place(totals: Totals, member: Player, t: Wording, room: int) -> Reply:
    points = [each for _, each in totals]
    own = next((each for player, each in totals if player.id == member.id), None)
    if own is None:
        heading = t("match-place-none")
    else:
        heading = t("match-place", place=points.index(own) + 1, players=len(points), points=own)
    lines = as_many_as_fit(_lines(totals, t), room - len(heading) - 2, t.and_more)
    return Reply("\n".join([heading, "", *lines]).strip(), t("match-title"))


def podium(match: Match, totals: Totals, t: Wording, reason: str) -> Reply:
    """The last message of a match that ends between two rounds, when it has no board."""
    text = "\n".join([reason, "", *standings(totals, t, RICH_ROOM, is_final=True)])
    controls = [play_again(match, t), *place_buttons(match, totals, t, RICH_ROOM)]
    return Reply(text, t("match-title"), Colour.OVER, controls=controls)


def play_again(match: Match, t: Wording) -> Button:
    line = f"{match.length} {match.game} {match.options}"
    return Button(t("match-again"), "🔁", AGAIN, line, Style.GOOD)


def _lines(totals: Totals, t: Wording) -> list[str]:
    """A line for each member who has scored. Members with equal points share a place."""
    points = [each for _, each in totals]
    return [standing_line(Standing(points.index(n) + 1, who, n), t) for who, n in totals if n]


def _share_of(room: int) -> int:
    return _RICH_ROOM if room >= RICH_ROOM else _PLAIN_ROOM
