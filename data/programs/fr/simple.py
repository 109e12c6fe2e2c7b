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

# Les bornes de départ.
gauche, droite = 0, largeur
haut, bas = 0, hauteur

for mot in mots:
    direction = mot.upper()
    if direction not in DIRECTIONS:
        print("Direction inconnue. Choisis parmi", *DIRECTIONS, file=sys.stderr)
        continue
    # Une borne rejoint Batman.
    if "L" in direction:
        droite = x
    if "R" in direction:
        gauche = x
    if "U" in direction:
        bas = y
    if "D" in direction:
        haut = y
    # La moyenne des bornes.
    x = (gauche + droite) // 2
    y = (haut + bas) // 2
    print(x, y, flush=True)
