"""Rankings, profiles, and the question before a member is forgotten."""

from dataclasses import replace

from discord import ButtonStyle

from bot.core.reply import Reply
from bot.core.round import Player
from bot.core.spec import GAMES
from bot.core.wording import Wording
from bot.delivery.messages import Action, Control, button
from bot.features.ranking.options import ALL_GAMES, Profile, Ranking, Standing

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def ranking_page(ranking: Ranking, viewer: Player, t: Wording) -> Reply:
    options, own = ranking.options, ranking.own
    lines = [_line(standing, t) for standing in ranking.standings]
    if not lines:
        lines.append(t("scores-empty"))
    elif own:
        lines += ["", t("scores-own", name=t.name(viewer), rank=own.rank, points=own.points)]
    else:
        lines += ["", t("scores-own-none", name=t.name(viewer))]
    if ranking.pages > 1:
        lines.append(t("scores-page", page=options.page, pages=ranking.pages))
    game = [] if options.game == ALL_GAMES else [t(f"game.{options.game}")]
    return Reply(
        "\n".join(lines),
        title=" · ".join([t("scores-title"), *game, t(f"period.{options.period}")]),
        controls=_page_buttons(ranking, t) if ranking.pages > 1 else (),
    )


def profile_card(profile: Profile, t: Wording) -> Reply:
    by_game = (f"{t(f'game.{game}')} {profile.points.get(game, 0)}" for game in GAMES)
    text = t(
        "profile",
        name=t.name(Player(0, profile.name)),
        points=profile.points.get(ALL_GAMES, 0),
        by_game=", ".join(by_game),
        rounds=profile.rounds,
        wins=profile.wins,
        streak=profile.streak,
        best=profile.best_streak,
        accuracy=round(100 * profile.good_moves / profile.moves),
        good=profile.good_moves,
        moves=profile.moves,
    )
    return Reply(text, title=t("profile-title"))


def forget_prompt(member: Player, t: Wording) -> Reply:
    confirm = button(t("forget-button"), "🗑️", Action.FORGET, member.id, ButtonStyle.danger)
    return Reply(t("forget-prompt", name=t.name(member)), controls=[confirm])


def _line(standing: Standing, t: Wording) -> str:
    place = _MEDALS.get(standing.rank, f"**#{standing.rank}**")
    return t("scores-line", place=place, name=t.name(standing.player), points=standing.points)


def _page_buttons(ranking: Ranking, t: Wording) -> list[Control]:
    def turn(label: str, emoji: str, page: int) -> Control:
        line = replace(ranking.options, page=page).line
        return button(t(label), emoji, Action.SCORES, line, disabled=not 1 <= page <= ranking.pages)

    page = ranking.options.page
    return [turn("page-previous", "◀️", page - 1), turn("page-next", "▶️", page + 1)]
