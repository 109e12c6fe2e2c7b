import sys

DIRECTIONS = ["U", "UR", "R", "DR", "D", "DL", "L", "UL"]

numbers = []
while len(numbers) < 5:
    numbers += input().split()
width, height, jumps, x, y = map(int, numbers)

# The first bounds.
left, right = 0, width
top, bottom = 0, height

for line in sys.stdin:
    direction = line.strip().upper()
    if direction not in DIRECTIONS:
        print("Unknown direction", file=sys.stderr)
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
