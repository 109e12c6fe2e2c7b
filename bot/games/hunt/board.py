"""The bomb hunt's boards, its form, and the solver's demonstration."""

from discord import ButtonStyle, ui

from bot.core.reply import Attachment, Colour, Reply
from bot.core.round import Move
from bot.core.rules import Ending
from bot.core.scene import Scene
from bot.core.wording import Wording
from bot.delivery.messages import Action, button, form
from bot.games.hunt.building import animation, building
from bot.games.hunt.rules import COLDER, FOUND, SAME, WARMER, Hunt, window_of
from bot.games.hunt.zones import Window

LISTED_LINES = 15

_SIGNS = {
    **{"U": "⬆️", "UR": "↗️", "R": "➡️", "DR": "↘️", "D": "⬇️", "DL": "↙️", "L": "⬅️", "UL": "↖️"},
    **{WARMER: "🔥", COLDER: "❄️", SAME: "⚖️", FOUND: "🎯"},
}


def board(scene: Scene[Hunt]) -> Reply:
    round, hunt, t = scene.round, scene.round.game, scene.t
    is_over = round.ending is not None
    shows_zone = is_over or not hunt.setup.expert
    above = [_status(hunt, t), "", *_log(scene)]
    free_lines = [_free_line(move, scene) for move in scene.free_moves]
    if is_over:
        below = ["", f"{t(f'ending.{round.ending}')} {t('hunt-bomb', bomb=str(hunt.setup.bomb))}"]
        if round.ending != Ending.WON:
            below.insert(1, t("hunt-zone", zone=_zone(hunt, t)))
        control = button(
            t("play-again"), "🔁", Action.HUNT_AGAIN, round.options, ButtonStyle.success
        )
    else:
        below = ["", *([t("hunt-zone", zone=_zone(hunt, t))] if shows_zone else [])]
        below += [] if hunt.steps else _guidance(hunt, t)
        control = button(t("jump-button"), "🦇", Action.ASK_JUMP, round.id, ButtonStyle.primary)
    picture = building(hunt, shows_zone=shows_zone, shows_bomb=is_over)
    alt = t("building-alt", size=_size(hunt), position=str(hunt.position), jumps=len(hunt.steps))
    return Reply(
        scene.compose(above, free_lines, below),
        title=_title("game.hunt", hunt, t),
        colour=scene.colour,
        picture=Attachment("building.png", picture, alt),
        controls=[control],
    )


def demonstration(states: list[Hunt], method: str, t: Wording, room: int) -> Reply:
    """Draws an animation, so call this off the event loop."""
    first, last = states[0], states[-1]
    setup, jumps = first.setup, len(states) - 1

    def text(*, terse: bool) -> str:
        lines = [] if terse else [t(f"solve-method.{method}"), ""]
        for hunt in states:
            line = _last_line(hunt, t, terse=terse)
            lines.append(line if hunt is last else f"{line} · {_zone(hunt, t, terse=terse)}")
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
        title=_title("solve-title", first, t),
        colour=Colour.WON if last.jumps_used <= setup.jumps else Colour.LOST,
        picture=Attachment("solve.gif", animation(states), t("solve-alt", jumps=jumps)),
    )


def jump_form(t: Wording, round_id: int) -> ui.Modal:
    return form(t("jump-form"), t("jump-form.label"), "12 30", Action.JUMP, round_id)


def answer_line(window: Window, answer: str, t: Wording, *, terse: bool = False) -> str:
    """A direction is shown as its code and in words; the other answers are words already."""
    words = t(f"answer.{answer}")
    code, gloss = (answer, f" {words}") if answer.isupper() else (words, "")
    return f"{window} → **{code}**" + ("" if terse else f" {_SIGNS[answer]}{gloss}")


def _start_line(hunt: Hunt, t: Wording) -> str:
    start = hunt.setup.start
    if hunt.setup.warm:
        return f"{start} → {t('hunt-start')}"
    return f"{answer_line(start, hunt.setup.first_direction, t)} · {t('hunt-start')}"


def _last_line(hunt: Hunt, t: Wording, *, terse: bool) -> str:
    if not hunt.steps:
        return _start_line(hunt, t)
    return answer_line(hunt.position, hunt.steps[-1].answer, t, terse=terse)


def _log(scene: Scene[Hunt]) -> list[str]:
    """The last lines. Only new jumps carry a name, which keeps the board short."""
    hunt, t = scene.round.game, scene.t
    signed = list(enumerate(zip(scene.round.moves, hunt.steps, strict=True), 1))
    lines = [_start_line(hunt, t)] if len(signed) <= LISTED_LINES else []
    for number, (move, jump) in signed[-LISTED_LINES:]:
        line = f"{answer_line(jump.window, jump.answer, t)} · #{number}"
        if number > len(signed) - scene.new_steps:
            line += f" {scene.name(move)}"
        lines.append(f"{line} {t('jump-late')}" if jump.late else line)
    return lines


def _free_line(move: Move, scene: Scene[Hunt]) -> str:
    area = scene.round.game.setup.area
    return scene.t(
        f"jump-{move.answer}",
        name=scene.name(move),
        window=str(window_of(move.text)),
        last_x=str(area.right),
        last_y=str(area.bottom),
    )


def _title(key: str, hunt: Hunt, t: Wording) -> str:
    modes = [t(f"hunt-mode.{mode}") for mode in ("warm", "expert") if getattr(hunt.setup, mode)]
    return " · ".join([t(key), _size(hunt), *modes])


def _size(hunt: Hunt) -> str:
    return f"{hunt.setup.width} × {hunt.setup.height}"


def _status(hunt: Hunt, t: Wording) -> str:
    setup = hunt.setup
    return t("hunt-status", left=setup.jumps - hunt.jumps_used, jumps=setup.jumps, par=setup.par)


def _zone(hunt: Hunt, t: Wording, *, terse: bool = False) -> str:
    def span(low: int, high: int) -> str:
        return str(low) if terse and low == high else f"{low}–{high}"

    box = hunt.zone.bounds
    windows = hunt.windows_left if terse else t("windows", count=hunt.windows_left)
    return f"x {span(box.left, box.right)}, y {span(box.top, box.bottom)} ({windows})"


def _guidance(hunt: Hunt, t: Wording) -> list[str]:
    setup = hunt.setup
    lines = [t("hunt-below-par", par=setup.par)] if setup.jumps < setup.par else []
    if setup.warm:
        lines.append(t("hunt-warm-rule"))
    # An example that is worth copying, without being the solver's choice.
    box = hunt.zone.bounds
    x, y = box.left + box.width // 3, box.top + box.height // 3
    if (x, y) == setup.start:
        x, y = box.right, box.bottom
    return [*lines, t("hunt-how" if t.hears_chat else "hunt-how-controls", example=f"{x} {y}")]
