import sys

DIRECTIONS = ["U", "UR", "R", "DR", "D", "DL", "L", "UL"]

numbers = []
while len(numbers) < 5:
    numbers += input().split()
width, height, jumps, x, y = map(int, numbers)

for line in sys.stdin:
    direction = line.strip().upper()
    if direction not in DIRECTIONS:
        print("Unknown direction", file=sys.stderr)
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
