import sys

width, height = map(int, input().split())
jumps = int(input())
x, y = map(int, input().split())

# The first bounds.
left, right = 0, width
top, bottom = 0, height

for direction in sys.stdin:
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
