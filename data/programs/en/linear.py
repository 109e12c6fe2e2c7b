import sys

width, height = map(int, input().split())
jumps = int(input())
x, y = map(int, input().split())

for direction in sys.stdin:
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
