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

# The first bounds.
left, right = 0, width
top, bottom = 0, height

for word in words:
    direction = word.upper()
    if direction not in DIRECTIONS:
        print("Unknown direction. Choose from", *DIRECTIONS, file=sys.stderr)
        continue
    # A bound moves onto Batman.
    if "L" in direction:
        right = x
    if "R" in direction:
        left = x
    if "U" in direction:
        bottom = y
    if "D" in direction:
        top = y
    # The mean of the bounds.
    x = (left + right) // 2
    y = (top + bottom) // 2
    print(x, y, flush=True)
