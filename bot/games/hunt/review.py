"""A finished hunt beside the solver: the windows left by each jump, and where it would go."""

from bot.core.round import Round
from bot.core.spec import Review
from bot.core.wording import Wording
from bot.games.hunt.board import answer_line, lost_par_lines, size_text
from bot.games.hunt.rules import Hunt
from bot.games.hunt.solver import best_method


def review(round: Round[Hunt], t: Wording) -> Review:
    """A warm hunt takes a search for each jump, so call this off the event loop."""
    setup, remarks = round.state.setup, []
    hunt, method = Hunt.begin(setup), best_method(setup)
    for move, jump in zip(round.moves, round.state.steps, strict=True):
        played, advice = answer_line(jump.window, jump.sign, t, terse=True), str(method(hunt))
        if jump.late:
            played += f" {t('jump-late')}"
        before, after = jump.windows_before, jump.windows_left
        remarks.append(t("hunt-remark", move=played, before=before, after=after, advice=advice))
        hunt = hunt.apply(move.played, move.answer)
    start = str(setup.start)
    if not setup.warm:
        start = answer_line(setup.start, setup.first_direction, t, terse=True)
    opening = t("hunt-review", size=size_text(setup), start=start, par=setup.par)
    closing = ["", t("hunt-bomb", bomb=str(hunt.bomb)), *lost_par_lines(hunt, t)]
    return Review(opening, remarks, "\n".join(closing))
