"""A lesson in pictures: two for each jump, and one for each zoom."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from PIL import Image

from bot.core.wording import Wording
from bot.games.hunt.board import bounds_text
from bot.games.hunt.lesson.problem import Lesson, Method
from bot.games.hunt.lesson.sums import only_repositions
from bot.games.hunt.pictures.building import HEIGHT, WIDTH, draw_figures, draw_windows
from bot.games.hunt.pictures.views import fitted, steady_view
from bot.games.hunt.rules import Hunt, Sign
from bot.games.hunt.solver import simple_bounds
from bot.games.hunt.zones import Rectangle, Window
from bot.plumbing.canvas import Ink, new_canvas, write

CAPTION_HEIGHT = 84
_SLIDE_MS, _REST_MS = 1500, 8000
_LONGEST_MS = 60_000  # a long lesson shows each slide for less time
_DRAWABLE = str.maketrans("–\N{NARROW NO-BREAK SPACE}", "- ")


@dataclass(frozen=True, slots=True)
class Slide:
    view: Rectangle
    lit: Hunt  # the state whose zone is lit
    batman: Window
    caption: tuple[str, str]
    before: Hunt | None = None  # the state before the answer, whose zone is shown dimmed
    origin: Window | None = None  # where a warm jump came from, to draw the line halfway

    def drawn(self) -> Image.Image:
        image, draw = new_canvas(WIDTH, HEIGHT + CAPTION_HEIGHT)
        setup = self.lit.setup
        frame = fitted(self.view, is_square=setup.warm)
        dying = [(self.before, Ink.DYING_WINDOW)] if self.before else []
        warm_jump = (self.origin, self.batman) if self.origin else ()
        draw_windows(image, frame, setup.area, [*dying, (self.lit, Ink.LIT_WINDOW)], warm_jump)
        if self.origin and self.origin in self.view:
            draw.circle(frame.centre(self.origin), 9, Ink.BLUE, Ink.TEXT, 2)
        bomb = setup.bomb if self.lit.position == setup.bomb else None
        draw_figures(image, frame, setup.area, self.batman, bomb)
        draw.rectangle((0, HEIGHT, *image.size), Ink.BLACK)
        for line, y, ink in zip(self.caption, (23, 60), (Ink.TEXT, Ink.FAINT), strict=True):
            write(image, (WIDTH / 2, HEIGHT + y), line.translate(_DRAWABLE), ink, size=27)
        return image


def slides(lesson: Lesson, t: Wording) -> list[list[Slide]]:
    """The lesson's slides by page: first those of the start, then those of each jump."""
    first, is_warm = lesson.states[0], lesson.method == Method.WARM
    view = first.setup.area
    opening = t("slide.taken-over" if first.steps else "slide.start", window=str(first.position))
    opening += "" if is_warm else f", {first.last_sign}"
    pages = [[Slide(view, first, first.position, (opening, _left(first, t)))]]
    for before, after in pairwise(lesson.states):
        pages.append([])
        if (closer := steady_view(view, before)) != view:
            view, zoom = closer, (t("slide.zoom"), _left(before, t))
            pages[-1].append(Slide(view, before, before.position, zoom))
        origin = before.position if is_warm and after.last_sign != Sign.FOUND else None
        pages[-1] += [
            Slide(view, before, after.position, _landing(lesson, before, after, t), None, origin),
            Slide(view, after, after.position, _answer(lesson, after, t), before, origin),
        ]
    return pages


def animation(shown: Sequence[Slide], *, repeats: bool) -> bytes:
    first, *others = (slide.drawn() for slide in shown)
    durations = [min(_SLIDE_MS, _LONGEST_MS // len(shown))] * len(others) + [_REST_MS]
    file, loop = io.BytesIO(), {"loop": 0} if repeats else {}
    first.save(
        file, "GIF", save_all=True, append_images=others, duration=durations, optimize=False, **loop
    )
    return file.getvalue()


def _landing(lesson: Lesson, before: Hunt, after: Hunt, t: Wording) -> tuple[str, str]:
    jump = t(f"slide-jump.{lesson.method}", number=len(after.steps), at=str(after.position))
    if lesson.method == Method.SIMPLE:
        return jump, t("slide.bounds", bounds=bounds_text(simple_bounds(before)))
    if lesson.method == Method.WARM and after.last_sign != Sign.FOUND:
        is_idle = only_repositions(before, after)
        return jump, t("slide.idle" if is_idle else "slide.cut", window=str(before.position))
    return jump, bounds_text(before.bounds)


def _answer(lesson: Lesson, hunt: Hunt, t: Wording) -> tuple[str, str]:
    sign = hunt.last_sign
    if sign == Sign.FOUND:
        return t("slide.found", jumps=len(hunt.steps)), t("slide.bomb", window=str(hunt.position))
    code = f" ({sign})" if sign.isupper() else ""
    answer = t("slide.answer", answer=t(f"answer.{sign}") + code)
    is_cut_short = hunt is lesson.states[-1]
    return answer, t("slide.cut-short", jumps=lesson.total) if is_cut_short else _left(hunt, t)


def _left(hunt: Hunt, t: Wording) -> str:
    box = hunt.bounds
    key = "slide.left" if hunt.windows_left == box.size else "slide.bounds"
    return t(key, bounds=bounds_text(box))
