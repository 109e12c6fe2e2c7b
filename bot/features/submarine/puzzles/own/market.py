"""Day 22 of 2024, part 2, where the library is a few bananas off on some inputs.

Each buyer sells at the first time that the last four changes of price are the chosen ones.
"""

_PRICES = 2000
_SECRET_BITS = (1 << 24) - 1
_CHANGES = 19  # from -9 to 9, so four in a row make one number in base 19
_RUNS = _CHANGES**4


def most_bananas(text: str) -> int:
    bananas, last_seller = [0] * _RUNS, [-1] * _RUNS
    for buyer, secret in enumerate(map(int, text.split())):
        run, price = 0, secret % 10
        for index in range(_PRICES):
            secret = (secret ^ secret << 6) & _SECRET_BITS
            secret ^= secret >> 5
            secret = (secret ^ secret << 11) & _SECRET_BITS
            earlier, price = price, secret % 10
            run = (run * _CHANGES + price - earlier + 9) % _RUNS
            if last_seller[run] != buyer and index >= 3:
                last_seller[run] = buyer
                bananas[run] += price
    return max(bananas)
