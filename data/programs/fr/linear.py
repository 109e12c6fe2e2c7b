import sys

DIRECTIONS = ["U", "UR", "R", "DR", "D", "DL", "L", "UL"]


# Tout ce qui est tapé, mot après mot.
def lire_les_mots():
    try:
        for ligne in sys.stdin:
            yield from ligne.split()
    except KeyboardInterrupt:  # Ctrl-C
        sys.exit()


mots = lire_les_mots()
largeur, hauteur, sauts, x, y = [int(next(mots)) for _ in range(5)]

for mot in mots:
    direction = mot.upper()
    if direction not in DIRECTIONS:
        print("Direction inconnue. Choisis parmi", *DIRECTIONS, file=sys.stderr)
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
