"""Made-up inputs that measure as real ones do. Real ones may not be republished."""

from itertools import accumulate
from random import Random


def made_up(year, day):
    random = Random(day)

    def n(low, high):
        return random.randint(low, high)

    def rows(count, make, between="\n"):
        return between.join(str(make()) for _ in range(count))

    def grid(height, width, cells):
        return rows(height, lambda: "".join(random.choices(cells, k=width)))

    def order():
        return f"{random.choice(['forward', 'forward', 'down', 'down', 'up'])} {n(1, 9)}"

    makers = {
        (2015, 2): lambda: rows(1000, lambda: rows(3, lambda: n(1, 30), "x")),
        (2016, 14): lambda: grid(1, 8, "abcdefghijklmnopqrstuvwxyz"),
        (2018, 11): lambda: str(n(3000, 8000)),
        (2019, 1): lambda: rows(100, lambda: n(50_000, 149_999)),
        (2021, 1): lambda: "\n".join(map(str, accumulate(depth_changes(n), initial=150))),
        (2021, 2): lambda: rows(1000, order),
        (2021, 3): lambda: grid(1000, 12, "01"),
        (2021, 6): lambda: rows(300, lambda: random.choice([1, 1, 1, 1, 1, 2, 3, 4, 5]), ","),
        (2021, 25): lambda: grid(137, 139, "..>v"),
        (2024, 1): lambda: rows(1000, lambda: f"{n(10_000, 99_999)}   {n(10_000, 99_999)}"),
        (2024, 21): lambda: "712A\n457A\n983A\n805A\n164A",
        (2025, 8): lambda: rows(1000, lambda: rows(3, lambda: n(0, 99_999), ",")),
    }
    return makers[year, day]() + "\n"


def depth_changes(n):
    return (n(1, 12) if n(1, 4) > 1 else -n(1, 16) for _ in range(1999))
