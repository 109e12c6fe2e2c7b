import sys

DIRECTIONS = ["U", "UR", "R", "DR", "D", "DL", "L", "UL"]

numbers = []
while len(numbers) < 5:
    numbers += input().split()
width, height, jumps, x, y = map(int, numbers)

# The bounds, all included.
left, right = 0, width - 1
top, bottom = 0, height - 1

for line in sys.stdin:
    direction = line.strip().upper()
    if direction not in DIRECTIONS:
        print("Unknown direction", file=sys.stderr)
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
