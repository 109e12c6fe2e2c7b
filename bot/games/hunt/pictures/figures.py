"""Batman and the bomb. At a scale of 1, each is about 40 pixels wide."""

from PIL.ImageDraw import ImageDraw

from bot.plumbing.canvas import Ink


def batman(draw: ImageDraw, x: int, y: int, scale: float) -> None:
    def placed(*points: tuple[int, int]) -> list[tuple[int, int]]:
        return [(x + round(dx * scale), y + round(dy * scale)) for dx, dy in points]

    def symmetrical(*right_half: tuple[int, int]) -> list[tuple[int, int]]:
        return placed(*right_half, *((-dx, dy) for dx, dy in reversed(right_half)))

    cowl = symmetrical((6, -11), (13, -24), (17, -6), (17, 9), (11, 19), (4, 22))
    draw.line([*cowl, *cowl[:2]], Ink.TEXT, round(6 * scale), joint="curve")
    draw.polygon(cowl, Ink.BLACK)
    draw.polygon(symmetrical((0, 9), (11, 6), (9, 16), (3, 20)), Ink.SKIN)
    for side in (-1, 1):
        draw.polygon(placed((3 * side, 1), (13 * side, -5), (11 * side, 2)), Ink.TEXT)
    draw.line(placed((-4, 14), (4, 14)), Ink.BLACK, round(2 * scale))


def bomb(draw: ImageDraw, x: int, y: int, scale: float) -> None:
    def at(dx: int, dy: int) -> tuple[float, float]:
        return x + dx * scale, y + dy * scale

    draw.line([at(10, -10), at(21, -17)], Ink.TEXT, round(5 * scale))
    draw.circle((x, y), 19 * scale, Ink.BLACK, Ink.RED, 4)
    draw.circle(at(-5, -5), 3 * scale, Ink.TEXT)
    for rotation in (0, 60):
        draw.regular_polygon((at(23, -19), 9 * scale), 3, rotation, Ink.RED)
