"""A finished round, move by move beside the solver's choices."""

from bot.core.reply import Attachment, Reply
from bot.core.round import Round
from bot.core.rules import Game
from bot.core.wording import Wording
from bot.features.review.replay import write_replay
from bot.games.hangman.rules import Hangman
from bot.games.hunt.board import answer_line
from bot.games.hunt.review import Remark
from bot.games.hunt.rules import Hunt


def replay_pages(round: Round[Game], remarks: list[Remark], t: Wording, room: int) -> list[Reply]:
    """As many messages as the round needs. The last one carries its file."""
    opening, moves, secret = _story(round.game, t)
    lines = [opening if moves else t("replay-no-moves"), ""]
    for number, (move, played, remark) in enumerate(
        zip(round.moves, moves, remarks, strict=True), 1
    ):
        lines.append(
            t(
                f"replay-line.{round.game.name}",
                number=number,
                name=t.name(move.player),
                move=played,
                before=remark.before,
                after=remark.after,
                advice=remark.advice,
            )
        )
    lines += ["", f"{t(f'ending.{round.ending}')} {secret}"]

    pages = [""]
    for line in lines:
        if len(pages[-1]) + len(line) >= room:
            pages.append("")
        pages[-1] += line + "\n"
    title = f"{t('replay-title')} · {t(f'game.{round.game.name}')}"
    *first_pages, last_page = (page.strip() for page in pages)
    file = Attachment("recre-replay.json", write_replay(round))
    return [*(Reply(page, title) for page in first_pages), Reply(last_page, title, file=file)]


def _story(game: Game, t: Wording) -> tuple[str, list[str], str]:
    """How the round began, each of its steps, and its secret."""
    if isinstance(game, Hangman):
        signs = {"hit": "✅", "miss": "❌", "hint": "💡"}
        moves = [f"{signs[guess.verdict]} **{guess.text.upper()}**" for guess in game.steps]
        return t("replay-hangman"), moves, t("hangman-word", word=f"**{game.word}**")
    assert isinstance(game, Hunt)
    setup = game.setup
    start = str(setup.start)
    if not setup.warm:
        start = answer_line(setup.start, setup.first_direction, t, terse=True)
    opening = t("replay-hunt", size=f"{setup.width} × {setup.height}", start=start, par=setup.par)
    moves = [answer_line(jump.window, jump.answer, t, terse=True) for jump in game.steps]
    return opening, moves, t("hunt-bomb", bomb=str(setup.bomb))
