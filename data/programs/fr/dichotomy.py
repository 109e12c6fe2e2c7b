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

# Les bornes, toutes incluses.
gauche, droite = 0, largeur - 1
haut, bas = 0, hauteur - 1

for mot in mots:
    direction = mot.upper()
    if direction not in DIRECTIONS:
        print("Direction inconnue. Choisis parmi", *DIRECTIONS, file=sys.stderr)
        continue
    if "L" in direction:
        droite = x - 1
    elif "R" in direction:
        gauche = x + 1
    else:  # la bonne colonne
        gauche = droite = x
    if "U" in direction:
        bas = y - 1
    elif "D" in direction:
        haut = y + 1
    else:  # la bonne ligne
        haut = bas = y
    # Le milieu de ce qui reste.
    x = gauche + (droite - gauche + 1) // 2
    y = haut + (bas - haut + 1) // 2
    print(x, y, flush=True)
