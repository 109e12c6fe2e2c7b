import sys

DIRECTIONS = ["U", "UR", "R", "DR", "D", "DL", "L", "UL"]

nombres = []
while len(nombres) < 5:
    nombres += input().split()
largeur, hauteur, sauts, x, y = map(int, nombres)

for ligne in sys.stdin:
    direction = ligne.strip().upper()
    if direction not in DIRECTIONS:
        print("Direction inconnue", file=sys.stderr)
        continue
    # Un seul pas vers la bombe.
    if "L" in direction:
        x = x - 1
    if "R" in direction:
        x = x + 1
    if "U" in direction:
        y = y - 1
    if "D" in direction:
        y = y + 1
    print(x, y, flush=True)
