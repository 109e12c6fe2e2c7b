import sys

DIRECTIONS = ["U", "UR", "R", "DR", "D", "DL", "L", "UL"]

nombres = []
while len(nombres) < 5:
    nombres += input().split()
largeur, hauteur, sauts, x, y = map(int, nombres)

# Les bornes de départ.
gauche, droite = 0, largeur
haut, bas = 0, hauteur

for ligne in sys.stdin:
    direction = ligne.strip().upper()
    if direction not in DIRECTIONS:
        print("Direction inconnue", file=sys.stderr)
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
