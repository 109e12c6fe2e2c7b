"""Made-up inputs in the shape of each day of 2021. Real ones may not be republished."""

from itertools import accumulate, product
from random import Random


def made_up(day):
    random = Random(day)

    def n(low, high):
        return random.randint(low, high)

    def rows(count, make, between="\n"):
        return between.join(str(make()) for _ in range(count))

    def grid(height, width, cells):
        return rows(height, lambda: "".join(random.choices(cells, k=width)))

    def wires(count):
        return rows(count, lambda: "".join(random.sample("abcdefg", n(2, 7))), " ")

    def bingo():
        return rows(5, lambda: rows(5, lambda: f"{n(0, 99):2}", " "))

    def scanner(number):
        return f"--- scanner {number} ---\n" + rows(26, lambda: rows(3, lambda: n(-900, 900), ","))

    days = {
        1: lambda: "\n".join(map(str, accumulate((n(-8, 20) for _ in range(1999)), initial=150))),
        2: lambda: rows(1000, lambda: f"{random.choice(['forward', 'down', 'up'])} {n(1, 9)}"),
        3: lambda: grid(1000, 12, "01"),
        4: lambda: rows(100, lambda: n(0, 99), ",") + "\n\n" + rows(100, bingo, "\n\n"),
        5: lambda: rows(500, lambda: f"{n(0, 999)},7 -> {n(0, 999)},7"),
        6: lambda: rows(300, lambda: n(1, 5), ","),
        7: lambda: rows(1000, lambda: n(0, 1999), ","),
        8: lambda: rows(200, lambda: f"{wires(10)} | {wires(4)}"),
        9: lambda: grid(100, 100, "0123456789"),
        10: lambda: grid(100, 100, "()[]{}<>"),
        11: lambda: grid(10, 10, "12345678"),
        12: lambda: "start-AB\nAB-cd\ncd-ef\nef-end\nAB-end",
        13: lambda: rows(800, lambda: f"{n(0, 99)},{n(0, 9)}") + "\n\nfold along x=50",
        14: lambda: "ABBA\n\n" + "\n".join(f"{a}{b} -> {a}" for a, b in product("AB", repeat=2)),
        15: lambda: grid(100, 100, "123456789"),
        16: lambda: grid(1, 1300, "0123456789ABCDEF"),
        17: lambda: "target area: x=50..70, y=-90..-60",
        18: lambda: rows(100, lambda: f"[[{n(0, 9)},{n(0, 9)}],{n(0, 9)}]"),
        19: lambda: "\n\n".join(map(scanner, range(30))),
        20: lambda: grid(1, 512, "#.") + "\n\n" + grid(100, 100, "#."),
        21: lambda: "Player 1 starting position: 2\nPlayer 2 starting position: 9",
        22: lambda: rows(420, lambda: f"on x=-5..{n(0, 9)},y=1..2,z=-9..-3"),
        23: lambda: "#############\n#...........#\n###A#B#D#C###\n  #A#B#C#D#\n  #########",
        24: lambda: rows(14, lambda: f"inp w\nmul x 0\nadd x {n(-9, 9)}\neql x w"),
        25: lambda: grid(137, 139, ".>v"),
    }
    return days[day]() + "\n"
