import sys

largeur, hauteur = map(int, input().split())
sauts = int(input())
x, y = map(int, input().split())

# Les bornes de départ.
gauche, droite = 0, largeur
haut, bas = 0, hauteur

for direction in sys.stdin:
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
