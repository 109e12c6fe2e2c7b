"""The bomb hunt's board, and its form."""

from collections.abc import Collection, Iterator
from enum import StrEnum
from functools import partial

from bot.core.reply import RICH_ROOM, Attachment, Button, Form, Reply, Style
from bot.core.round import Move, Round
from bot.core.rules import Ending
from bot.core.scene import Scene
from bot.core.wording import Wording, unbroken
from bot.games.hunt.offer import Offer, offer
from bot.games.hunt.options import Building, Flag, HuntOptions, parse_hunt_options
from bot.games.hunt.pictures.building import building
from bot.games.hunt.rules import Hunt, Setup, Sign
from bot.games.hunt.solver import jump_that_lost_par
from bot.games.hunt.zones import Rectangle, Window

LISTED_LINES = 15

_EMOJI: dict[str, str] = {
    **{"U": "⬆️", "UR": "↗️", "R": "➡️", "DR": "↘️", "D": "⬇️", "DL": "↙️", "L": "⬅️", "UL": "↖️"},
    **{"warmer": "🔥", "colder": "❄️", "same": "⚖️", "found": "🎯"},
}
_MODES = (Flag.WARM, Flag.EVIL, Flag.EXPERT)


class Action(StrEnum):
    ASK_JUMP = "ask-jump"
    JUMP = "jump"
    JUMP_TO = "jump-to"
    AGAIN = "hunt-again"
    OPEN_LESSON = "lesson"
    TURN_LESSON = "lesson-page"
    SHOW_CODE = "lesson-code"


def board(scene: Scene[Hunt]) -> Reply:
    """The board. The zone and the jumps left come last, so a phone shows them by the buttons."""
    round, hunt, t = scene.round, scene.round.state, scene.t
    is_over = round.ending is not None
    shows_zone = is_over or not hunt.setup.expert
    # Lettered windows would show an expert the zone, and do an evil hunt's sums for its player.
    has_letters = not (round.seat.has_channel or hunt.setup.expert or hunt.setup.evil or is_over)
    offered = offer(hunt) if has_letters else {}
    above = [] if is_over else _guidance(scene, has_offer=bool(offered))
    above += ["", *_log(scene)]
    free_lines = [_free_line(move, scene) for move in scene.free_moves]
    below = ["", *([_zone_line(hunt, t)] if shows_zone and round.ending != Ending.WON else [])]
    below.append(_status(hunt, t))
    if is_over:
        below += _last_words(round, t)
        control = Button(t("play-again"), "🔁", Action.AGAIN, round.options, Style.GOOD)
    else:
        control = Button(t("jump-button"), "🦇", Action.ASK_JUMP, round.id, Style.MAIN)
    picture = partial(building, hunt, shows_zone=shows_zone, shows_bomb=is_over, offer=offered)
    letters = " · ".join(unbroken(f"{letter} {window}") for letter, window in offered.items())
    position, size = str(hunt.position), size_text(hunt.setup)
    alt = t("building-alt", size=size, position=position, jumps=len(hunt.steps))
    return Reply(
        scene.compose(above, free_lines, below),
        title=title("hunt-title", hunt, t),
        colour=scene.colour,
        picture=Attachment("building.png", picture, f"{alt} {letters}".strip(), in_words=letters),
        controls=[
            *_offer_buttons(offered, round.id),
            control._replace(starts_row=len(offered) > 3),
            *_evil_button(round, t),
        ],
    )


def _last_words(round: Round[Hunt], t: Wording) -> list[str]:
    hunt = round.state
    lines = ["", t(f"ending.{round.ending}"), t("hunt-bomb", bomb=str(hunt.bomb))]
    if hunt.steps and round.ending != Ending.SOLVED:
        used, par = hunt.jumps_used, hunt.setup.par
        over = hunt.jumps_over_par if hunt.is_found else 0  # a lost hunt may have been far off
        lines.append(t("hunt-against-par", jumps=used, par=par, over=over))
    return lines + lost_par_lines(hunt, t)


def lost_par_lines(hunt: Hunt, t: Wording) -> list[str]:
    if not (slip := jump_that_lost_par(hunt)):
        return []
    number, middle = slip
    window = hunt.steps[number - 1].window
    return [t("hunt-lost-par", number=number, window=str(window), middle=str(middle))]


def _evil_button(round: Round[Hunt], t: Wording) -> list[Button]:
    """An ordinary win leads to the evil hunt in the same building."""
    setup = round.state.setup
    if round.ending != Ending.WON or setup.warm or setup.evil:
        return []
    flags = parse_hunt_options(round.options).flags | {Flag.EVIL}
    options = HuntOptions(Building(setup.width, setup.height), flags)
    return [Button(t("hunt-evil-button"), "😈", Action.AGAIN, options.line())]


def _offer_buttons(offered: Offer, round_id: int) -> Iterator[Button]:
    """A button for each offered window. It holds the window itself, so it works on an old board."""
    for letter, (x, y) in offered.items():
        yield Button(letter, None, Action.JUMP_TO, f"{round_id} {x} {y}")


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
    bounds = unbroken(bounds_text(scene.round.state.setup.area))
    key = f"jump-{move.answer.sign}"
    return scene.t(key, name=scene.name(move), window=unbroken(str(move.played)), bounds=bounds)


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


def _zone_line(hunt: Hunt, t: Wording) -> str:
    """A warm zone is no rectangle, so its bounds would take in windows that are ruled out."""
    count = t("hunt-windows-left", count=hunt.windows_left)
    return f"🔦 {count}" if hunt.setup.warm else f"🔦 {bounds_text(hunt.zone.bounds)} · {count}"


def _guidance(scene: Scene[Hunt], *, has_offer: bool) -> list[str]:
    """Each thing is explained once, on the first board that has it."""
    round, hunt, t = scene.round, scene.round.state, scene.t
    setup, box = hunt.setup, hunt.zone.bounds
    if hunt.steps:
        is_first_cut = setup.warm and len(hunt.steps) == max(1, scene.new_steps)
        has_picture = scene.room >= RICH_ROOM
        return [f"📖 {t('hunt-cut-explained')}"] if is_first_cut and has_picture else []
    # The example jump is inside the zone, but is not the solver's choice.
    x, y = box.left + box.width // 3, box.top + box.height // 3
    if (x, y) == setup.start:
        x, y = box.right, box.bottom
    way = "typed" if round.seat.has_channel and t.reads_chat else "form"
    key = "offer" if has_offer else f"{way}-thin" if setup.is_thin else way
    how = t(f"hunt-how.{key}", example=str(x + y) if setup.is_thin else f"{x} {y}")
    return [
        t("hunt-how-warm" if setup.warm else "hunt-how-plain", how=how),
        *([t("hunt-evil-explained")] if setup.evil else []),
        f"📖 {t('hunt-par-explained')}",
        *([t("hunt-below-par", par=setup.par)] if setup.jumps < setup.par else []),
    ]
