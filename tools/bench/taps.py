"""What the daily bomb pays for skill, when it is played by taps alone."""

from collections.abc import Callable, Sequence
from random import Random
from statistics import fmean

from bot.core.rules import Ending
from bot.features.daily.rules import bomb_points, draw_hunt
from bot.games.hunt.offer import offer
from bot.games.hunt.rules import Answer, Hunt, Sign
from bot.games.hunt.zones import Window

Player = Callable[[Hunt, Sequence[Window]], Window]


async def taps() -> None:
    """1,000 daily bombs by random taps, and by those that leave the fewest windows on average."""
    random = Random(1)
    players: dict[str, Player] = {"random": lambda _, some: random.choice(some), "best": best_tap}
    for name, player in players.items():
        points = points_of(player, 1000)
        print(f"{name}: {fmean(points):.1f} points, wins {fmean(map(bool, points)):.1%}")


def points_of(player: Player, days: int) -> list[int]:
    random, points = Random(2), []
    for _ in range(days):
        hunt = draw_hunt(random)
        while not hunt.outcome:
            window = player(hunt, list(offer(hunt).values()))
            hunt = hunt.apply(window, hunt.judge(window))
        points.append(bomb_points(hunt) if hunt.outcome == Ending.WON else 0)
    return points


def best_tap(hunt: Hunt, offered: Sequence[Window]) -> Window:
    def windows_left(window: Window) -> int:
        """Each answer is as likely as its side is large."""
        answers = map(Answer, (Sign.WARMER, Sign.COLDER, Sign.SAME))
        sides = (hunt.apply(window, answer).zone for answer in answers)
        tried = {*hunt.path, window}
        return sum((side.size - sum(each in side for each in tried)) ** 2 for side in sides)

    return min(offered, key=windows_left)
