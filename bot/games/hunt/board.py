"""The bomb hunt's board, and its form."""

from collections.abc import Collection, Iterator
from enum import StrEnum
from functools import partial

from bot.core.reply import Attachment, Button, Form, Reply, Style
from bot.core.round import Move, Round
from bot.core.rules import Ending
from bot.core.scene import Scene
from bot.core.wording import Wording
from bot.games.hunt.building import building
from bot.games.hunt.offer import Offer, offer
from bot.games.hunt.options import Building, Flag, HuntOptions
from bot.games.hunt.rules import Hunt, Setup, Sign
from bot.games.hunt.zones import Rectangle, Window

LISTED_LINES = 15

_EMOJI: dict[str, str] = {
    **{"U": "⬆️", "UR": "↗️", "R": "➡️", "DR": "↘️", "D": "⬇️", "DL": "↙️", "L": "⬅️", "UL": "↖️"},
    **{"warmer": "🔥", "colder": "❄️", "same": "⚖️", "found": "🎯"},
}
_MODES = (Flag.WARM, Flag.EXPERT)


class Action(StrEnum):
    ASK_JUMP = "ask-jump"
    JUMP = "jump"
    JUMP_TO = "jump-to"
    AGAIN = "hunt-again"
    OPEN_LESSON = "lesson"
    TURN_LESSON = "lesson-page"
    SHOW_CODE = "lesson-code"


def board(scene: Scene[Hunt]) -> Reply:
    round, hunt, t = scene.round, scene.round.state, scene.t
    is_over = round.ending is not None
    shows_zone = is_over or not hunt.setup.expert
    # An expert gets no lettered windows, since they would show the zone.
    rows = offer(hunt) if not round.seat.has_channel and shows_zone and not is_over else []
    above = [_status(hunt, t), "", *_log(scene)]
    free_lines = [_free_line(move, scene) for move in scene.free_moves]
    if is_over:
        below = ["", f"{t(f'ending.{round.ending}')} {t('hunt-bomb', bomb=str(hunt.setup.bomb))}"]
        if round.ending != Ending.WON:
            below.insert(1, t("hunt-zone", zone=_zone_text(hunt, t)))
        if hunt.steps and round.ending != Ending.SOLVED:
            used, par = hunt.jumps_used, hunt.setup.par
            below.append(t("hunt-against-par", jumps=used, par=par, over=hunt.jumps_over_par))
        control = Button(t("play-again"), "🔁", Action.AGAIN, round.options, Style.GOOD)
    else:
        below = ["", *([t("hunt-zone", zone=_zone_text(hunt, t))] if shows_zone else [])]
        below += _offer_lines(rows, hunt.setup)
        below += [] if hunt.steps else _guidance(round, t, has_offer=bool(rows))
        control = Button(t("jump-button"), "🦇", Action.ASK_JUMP, round.id, Style.MAIN)
    picture = partial(building, hunt, shows_zone=shows_zone, shows_bomb=is_over, offer=rows)
    alt = t(
        "building-alt",
        size=size_text(hunt.setup),
        position=str(hunt.position),
        jumps=len(hunt.steps),
    )
    return Reply(
        scene.compose(above, free_lines, below),
        title=title("hunt-title", hunt, t),
        colour=scene.colour,
        picture=Attachment("building.png", picture, alt),
        controls=[*_offer_buttons(rows, round.id), control._replace(starts_row=True)],
    )


def _offer_lines(rows: Offer, setup: Setup) -> list[str]:
    """The offered windows' coordinates, as many to a line as a phone shows unbroken."""
    items = [f"**{letter}** {window}" for row in rows for letter, window in row.items()]
    count = 3 if max(setup.width, setup.height) <= 100 else 2
    return [" ".join(items[start : start + count]) for start in range(0, len(items), count)]


def _offer_buttons(rows: Offer, round_id: int) -> Iterator[Button]:
    """A button for each offered window. It holds the window itself, so it works on an old board."""
    for row in rows:
        for column, (letter, (x, y)) in enumerate(row.items()):
            yield Button(letter, None, Action.JUMP_TO, f"{round_id} {x} {y}", starts_row=not column)


def jump_form(round: Round[Hunt], t: Wording) -> Form:
    is_thin = round.state.setup.is_thin
    label, example = ("jump-form.thin", "3") if is_thin else ("jump-form.label", "3 5")
    return Form(t("jump-form"), t(label), example, Action.JUMP, round.id)


def answer_line(window: Window, sign: Sign, t: Wording, *, terse: bool = False) -> str:
    """A direction is shown as its code and in words; the other answers are words already."""
    words = t(f"answer.{sign}")
    code, gloss = (sign, f" {words}") if sign.isupper() else (words, "")
    return f"{window} → **{code}**" + ("" if terse else f" {_EMOJI[sign]}{gloss}")


def start_line(hunt: Hunt, t: Wording) -> str:
    start = hunt.setup.start
    if hunt.setup.warm:
        return f"{start} → {t('hunt-start')}"
    return f"{answer_line(start, hunt.setup.first_direction, t)} · {t('hunt-start')}"


def _log(scene: Scene[Hunt]) -> list[str]:
    """A line for each of the last jumps. Only new ones carry a name, to keep the board short."""
    hunt, t = scene.round.state, scene.t
    jumps = list(enumerate(zip(scene.round.moves, hunt.steps, strict=True), 1))
    lines = [start_line(hunt, t)] if len(jumps) <= LISTED_LINES else []
    for number, (move, jump) in jumps[-LISTED_LINES:]:
        line = f"{answer_line(jump.window, jump.sign, t)} · #{number}"
        if number > len(jumps) - scene.new_steps:
            line += f" {scene.name(move)}"
        lines.append(f"{line} {t('jump-late')}" if jump.late else line)
    return lines


def _free_line(move: Move, scene: Scene[Hunt]) -> str:
    bounds = bounds_text(scene.round.state.setup.area)
    key = f"jump-{move.answer.sign}"
    return scene.t(key, name=scene.name(move), window=str(move.played), bounds=bounds)


def title(key: str, hunt: Hunt, t: Wording) -> str:
    return _title(key, hunt.setup, [mode for mode in _MODES if getattr(hunt.setup, mode)], t)


def options_title(options: HuntOptions, t: Wording) -> str:
    return _title("hunt-title", options.building, options.flags, t)


def _title(key: str, sized: Setup | Building | None, flags: Collection[Flag], t: Wording) -> str:
    modes = [t(f"hunt-mode.{mode}") for mode in _MODES if mode in flags]
    return " · ".join([t(key), *([size_text(sized)] if sized else []), *modes])


def size_text(sized: Setup | Building) -> str:
    return f"{sized.width} × {sized.height}"


def _status(hunt: Hunt, t: Wording) -> str:
    setup = hunt.setup
    return t("hunt-status", left=setup.jumps - hunt.jumps_used, jumps=setup.jumps, par=setup.par)


def bounds_text(box: Rectangle) -> str:
    spans = (("x", box.left, box.right), ("y", box.top, box.bottom))
    return ", ".join(f"{axis} {a}–{b}" if a < b else f"{axis} = {a}" for axis, a, b in spans)


def _zone_text(hunt: Hunt, t: Wording) -> str:
    return f"{bounds_text(hunt.zone.bounds)} ({t('windows', count=hunt.windows_left)})"


def _guidance(round: Round[Hunt], t: Wording, *, has_offer: bool) -> list[str]:
    setup, box = round.state.setup, round.state.zone.bounds
    # The example jump is inside the zone, but is not the solver's choice.
    x, y = box.left + box.width // 3, box.top + box.height // 3
    if (x, y) == setup.start:
        x, y = box.right, box.bottom
    way = "typed" if round.seat.has_channel and t.reads_chat else "form"
    key = "offer" if has_offer else f"{way}-thin" if setup.is_thin else way
    how = t(f"hunt-how.{key}", example=str(x + y) if setup.is_thin else f"{x} {y}")
    warning = [t("hunt-below-par", par=setup.par)] if setup.jumps < setup.par else []
    return [*warning, t("hunt-how-warm" if setup.warm else "hunt-how-plain", how=how)]
