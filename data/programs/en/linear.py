import sys

DIRECTIONS = ["U", "UR", "R", "DR", "D", "DL", "L", "UL"]


# All that is typed, one word after another.
def read_words():
    try:
        for line in sys.stdin:
            yield from line.split()
    except KeyboardInterrupt:  # Ctrl-C
        sys.exit()


words = read_words()
width, height, jumps, x, y = [int(next(words)) for _ in range(5)]

for word in words:
    direction = word.upper()
    if direction not in DIRECTIONS:
        print("Unknown direction. Choose from", *DIRECTIONS, file=sys.stderr)
        continue
    # One step toward the bomb.
    if "L" in direction:
        x = x - 1
    if "R" in direction:
        x = x + 1
    if "U" in direction:
        y = y - 1
    if "D" in direction:
        y = y + 1
    print(x, y, flush=True)
