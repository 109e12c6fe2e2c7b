"""`!solve`: the solver's hunt, in words and as an animation."""

from bot.core.reply import Attachment, Colour, Reply
from bot.core.wording import Wording
from bot.games.hunt.board import answer_line, start_line, title, zone_text
from bot.games.hunt.building import animation
from bot.games.hunt.rules import Hunt
from bot.games.hunt.solver import best_method, play_out, simple_dichotomy


def lesson(first: Hunt, is_simple: bool, t: Wording, room: int) -> Reply:
    """Searches and draws, so call this off the event loop."""
    states = play_out(first, simple_dichotomy if is_simple else best_method(first.setup))
    method = "simple" if is_simple else "warm" if first.setup.warm else "dichotomy"
    last, setup, jumps = states[-1], first.setup, len(states) - 1

    def text(*, terse: bool) -> str:
        lines = [] if terse else [t(f"solve-method.{method}"), ""]
        for hunt in states:
            line = _last_line(hunt, t, terse=terse)
            lines.append(line if hunt is last else f"{line} · {zone_text(hunt, t, terse=terse)}")
        bomb = t("hunt-bomb", bomb=str(setup.bomb))
        lines += ["", f"{bomb} {t('solve-done', jumps=jumps, par=setup.par, allowed=setup.jumps)}"]
        if first.steps:
            lines.append(t("solve-took-over", used=first.jumps_used))
        if last.jumps_used > setup.jumps:
            lines.append(t("solve-too-late"))
        return "\n".join(lines)

    full = text(terse=False)
    return Reply(
        full if len(full) <= room else text(terse=True),
        title=title("solve-title", first, t),
        colour=Colour.WON if last.jumps_used <= setup.jumps else Colour.LOST,
        picture=Attachment(
            "solve.gif", lambda: animation(states), t("solve-alt", jumps=jumps)
        ).drawn(),
    )


def _last_line(hunt: Hunt, t: Wording, *, terse: bool) -> str:
    if not hunt.steps:
        return start_line(hunt, t)
    return answer_line(hunt.position, hunt.steps[-1].sign, t, terse=terse)
