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

# The bounds, all included.
left, right = 0, width - 1
top, bottom = 0, height - 1

for word in words:
    direction = word.upper()
    if direction not in DIRECTIONS:
        print("Unknown direction. Choose from", *DIRECTIONS, file=sys.stderr)
        continue
    if "L" in direction:
        right = x - 1
    elif "R" in direction:
        left = x + 1
    else:  # same column
        left = right = x
    if "U" in direction:
        bottom = y - 1
    elif "D" in direction:
        top = y + 1
    else:  # same row
        top = bottom = y
    # The middle of what remains.
    x = left + (right - left + 1) // 2
    y = top + (bottom - top + 1) // 2
    print(x, y, flush=True)
