"""Rankings and profiles."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from bot.core.reply import Button, Colour, Reply, as_many_as_fit
from bot.core.round import Player
from bot.core.spec import Games
from bot.core.wording import Wording
from bot.features.ranking.sql.rankings import Profile, RankingPage, Standing
from bot.features.ranking.sql.scores import ALL_GAMES, DAILY

TURN_PAGE = "scores"
PODIUM = 3
_MONTHS_ROOM = 200
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def ranking_page(ranking: RankingPage, viewer: Player, t: Wording) -> Reply:
    options, own = ranking.options, ranking.own
    lines = [standing_line(standing, t) for standing in ranking.standings]
    if not lines and options.is_last:
        lines.append(t("scores-was-empty"))
    elif not lines:
        game = DAILY if options.game == ALL_GAMES else options.game
        lines.append(t("scores-empty", command=t(f"{game}-command")))
    elif own:
        lines += ["", t("scores-own", name=t.name(viewer), rank=own.rank, points=own.points)]
    elif not options.is_last:
        lines += ["", t("scores-own-none", name=t.name(viewer))]
    if ranking.pages > 1:
        lines.append(t("scores-page", page=options.page, pages=ranking.pages))
    kind = [] if options.game == ALL_GAMES else [t(f"{options.game}-title")]
    return Reply(
        "\n".join(lines),
        title=" · ".join([t("scores-title"), *kind, t(f"period.{options.span}")]),
        controls=_page_buttons(ranking, t) if ranking.pages > 1 else (),
    )


def profile_card(profile: Profile, games: Games, more: Sequence[str], t: Wording) -> Reply:
    names = [spec.name for spec in games]
    if DAILY in profile.points:
        names.append(DAILY)
    by_game = (f"{t(f'{name}-title')} {profile.points.get(name, 0)}" for name in names)
    points = t(
        "profile",
        name=t.name(Player(0, profile.name)),
        points=profile.points.get(ALL_GAMES, 0),
        by_game=", ".join(by_game),
    )
    rounds = t(
        "profile-rounds",
        rounds=profile.rounds,
        wins=profile.wins,
        streak=profile.streak,
        best=profile.best_streak,
        accuracy=round(100 * profile.good_moves / max(1, profile.moves)),
        good=profile.good_moves,
        moves=profile.moves,
    )
    # The daily challenge earns points, but counts as no round.
    lines = [points, rounds] if profile.rounds else [points]
    return Reply("\n".join([*lines, *more]), title=t("profile-title"))


def months_won_line(months: Sequence[date], t: Wording) -> str:
    names = [_month_name(month, t) for month in months]
    shown = as_many_as_fit(names, _MONTHS_ROOM, t.and_more)
    return t("profile-months", count=len(months), months=", ".join(shown))


def month_podium(month: date, standings: Sequence[Standing], t: Wording, room: int) -> Reply:
    closing = t("podium-closing")
    lines = [standing_line(standing, t) for standing in standings]
    lines = as_many_as_fit(lines, room - len(closing) - 2, t.and_more)
    title = t("podium-title", month=_month_name(month, t))
    return Reply("\n".join([*lines, "", closing]), title, Colour.WON)


def _month_name(month: date, t: Wording) -> str:
    return f"{t.month(month)} {month.year}"


def standing_line(standing: Standing, t: Wording) -> str:
    place = _MEDALS.get(standing.rank, f"**#{standing.rank}**")
    return t("scores-line", place=place, name=t.name(standing.player), points=standing.points)


def _page_buttons(ranking: RankingPage, t: Wording) -> list[Button]:
    def turn(label: str, emoji: str, page: int) -> Button:
        line = replace(ranking.options, page=page).line
        return Button(t(label), emoji, TURN_PAGE, line, disabled=not 1 <= page <= ranking.pages)

    page = ranking.options.page
    return [turn("page-previous", "◀️", page - 1), turn("page-next", "▶️", page + 1)]
