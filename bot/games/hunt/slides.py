"""A lesson in pictures: two a jump, and one of its own for each zoom."""

import io
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from PIL import Image

from bot.core.canvas import Ink, new_canvas, write
from bot.core.wording import Wording
from bot.games.hunt.board import bounds_text
from bot.games.hunt.building import HEIGHT, WIDTH, draw_figures, draw_windows
from bot.games.hunt.lesson import Lesson
from bot.games.hunt.rules import Hunt, Sign
from bot.games.hunt.views import fitted, steady_view
from bot.games.hunt.zones import Rectangle, Window

CAPTION_HEIGHT = 84
_SLIDE_MS, _REST_MS = 1500, 8000
_LONGEST_MS = 60_000  # a long walk goes faster
_DRAWABLE = str.maketrans("–\N{NARROW NO-BREAK SPACE}", "- ")


@dataclass(frozen=True, slots=True)
class Slide:
    view: Rectangle
    lit: Hunt  # whose zone is lit
    batman: Window
    caption: tuple[str, str]
    before: Hunt | None = None  # what it lit, the answer has just put out

    def drawn(self) -> Image.Image:
        image, draw = new_canvas(WIDTH, HEIGHT + CAPTION_HEIGHT)
        frame, setup = fitted(self.view), self.lit.setup
        dying = [(self.before, Ink.DYING_WINDOW)] if self.before else []
        draw_windows(image, frame, setup.area, [*dying, (self.lit, Ink.LIT_WINDOW)])
        bomb = setup.bomb if self.lit.position == setup.bomb else None
        draw_figures(image, frame, setup.area, self.batman, bomb)
        draw.rectangle((0, HEIGHT, *image.size), Ink.BLACK)
        for line, y, ink in zip(self.caption, (23, 60), (Ink.TEXT, Ink.FAINT), strict=True):
            write(image, (WIDTH / 2, HEIGHT + y), line.translate(_DRAWABLE), ink, size=27)
        return image


def slides(lesson: Lesson, t: Wording) -> Iterator[Slide]:
    first = lesson.states[0]
    view = first.setup.area
    opening = t("slide.taken-over" if first.steps else "slide.start", window=str(first.position))
    if not first.setup.warm:
        opening += f", {first.last_sign}"
    yield Slide(view, first, first.position, (opening, _left(first, t)))
    for before, after in pairwise(lesson.states):
        if (closer := steady_view(view, before)) != view:
            view = closer
            yield Slide(view, before, before.position, (t("slide.zoom"), _left(before, t)))
        landing = t(f"slide-jump.{lesson.method}", number=len(after.steps), at=str(after.position))
        yield Slide(view, before, after.position, (landing, bounds_text(before.zone.bounds)))
        yield Slide(view, after, after.position, _answer(lesson, after, t), before)


def animation(lesson: Lesson, t: Wording) -> bytes:
    first, *others = (slide.drawn() for slide in slides(lesson, t))
    durations = [min(_SLIDE_MS, _LONGEST_MS // len(others))] * len(others) + [_REST_MS]
    file = io.BytesIO()
    first.save(
        file, "GIF", save_all=True, append_images=others, duration=durations, loop=0, optimize=False
    )
    return file.getvalue()


def _answer(lesson: Lesson, hunt: Hunt, t: Wording) -> tuple[str, str]:
    sign = hunt.last_sign
    if sign == Sign.FOUND:
        return t("slide.found", jumps=lesson.total), t("slide.bomb", window=str(hunt.position))
    code = f" ({sign})" if sign.isupper() else ""
    answer = t("slide.answer", answer=t(f"answer.{sign}") + code)
    is_cut_short = hunt is lesson.states[-1]
    return answer, t("slide.cut-short", jumps=lesson.total) if is_cut_short else _left(hunt, t)


def _left(hunt: Hunt, t: Wording) -> str:
    return t("slide.left", bounds=bounds_text(hunt.zone.bounds))
