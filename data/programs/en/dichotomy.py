import sys

width, height = map(int, input().split())
jumps = int(input())
x, y = map(int, input().split())

# The bounds, all included.
left, right = 0, width - 1
top, bottom = 0, height - 1

for direction in sys.stdin:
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
