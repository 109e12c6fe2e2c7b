answer =
    .U = en haut
    .UR = en haut à droite
    .R = à droite
    .DR = en bas à droite
    .D = en bas
    .DL = en bas à gauche
    .L = à gauche
    .UL = en haut à gauche
    .warmer = plus chaud
    .colder = plus froid
    .same = pareil
    .found = trouvée
hunt-mode =
    .warm = chaud-froid
    .expert = expert
windows = { $count ->
        [one] { $count } fenêtre
       *[other] { $count } fenêtres
    }

## The board

hunt-status = Sauts restants : **{ $left }** sur { $jumps } · Par : { $par }
hunt-start = départ
hunt-zone = 🔦 Zone possible : { $zone }
hunt-bomb = La bombe était en 💣 { $bomb }.
hunt-below-par = ⚠️ Vous avez moins de sauts que le par ({ $par }) : il faudra aussi de la chance.
hunt-warm-rule = Pas de direction : chaque saut dit seulement si Batman s’est rapproché de la bombe.
hunt-how = Tout le monde joue : tape la colonne puis la ligne d’une fenêtre, par exemple `{ $example }`. L’origine est en haut à gauche.
hunt-how-controls = Tout le monde joue : clique sur **Sauter** et donne la colonne puis la ligne, par exemple `{ $example }`.
jump-late = (gratuit)
jump-outside = 🚫 { $name } : { $window } est hors de l’immeuble (x de 0 à { $last_x }, y de 0 à { $last_y }), ça ne coûte rien
jump-again = 🔁 { $name } : la fenêtre { $window } a déjà été visitée, ça ne coûte rien
building-alt = L’immeuble de { $size } fenêtres, avec Batman en { $position } après { $jumps ->
        [one] { $jumps } saut
       *[other] { $jumps } sauts
    }.
jump-button = Sauter
jump-form = Déplacer Batman
    .label = Colonne (x) puis ligne (y)

## The solver

solve-title = Solveur
solve-method =
    .dichotomy = Dichotomie : je saute au milieu du rectangle qui reste, et chaque réponse en retire au moins la moitié.
    .simple = Dichotomie simple : chaque lettre de la réponse ramène une borne sur Batman, et je saute entre les deux.
    .warm = Chaud-froid : je cherche la colonne, puis la ligne, en sautant de part et d’autre de ce qui reste.
solve-done = Trouvée en { $jumps ->
        [one] **{ $jumps }** saut
       *[other] **{ $jumps }** sauts
    } (par : { $par }, limite : { $allowed }).
solve-took-over = J’ai repris la chasse après { $used ->
        [one] votre premier saut
       *[other] vos { $used } sauts
    }.
solve-too-late = 💥 C’est plus que la limite : dans une vraie partie, la bombe aurait explosé.
solve-alt = Animation : la zone éclairée se resserre sur la bombe en { $jumps ->
        [one] { $jumps } saut
       *[other] { $jumps } sauts
    }.

## Refusals

hunt-size = La largeur et la hauteur vont de 1 à { $most }. Par exemple : `{ $p }batman 40 60 14`.
hunt-one-window = Il faut au moins deux fenêtres. Par exemple : `{ $p }batman 40 60 14`.
hunt-jumps = Le nombre de sauts va de 1 à { $most }. Par exemple : `{ $p }batman 40 60 14`.
hunt-outside = La fenêtre { $window } est hors de l’immeuble : x va de 0 à { $last_x }, et y de 0 à { $last_y }. Par exemple : `{ $p }batman 40 60 14 6 6`.
hunt-half-window = Une fenêtre a deux coordonnées : donne à la fois x et y, par exemple 6 et 6.
hunt-bomb-at-start = La bombe ne peut pas être à la fenêtre de départ. Par exemple : `{ $p }solve 40 60 14 6 6 38 38`.
hunt-unknown-option = Je ne comprends pas { $quote } : j’attends des nombres entiers, `expert` ou `chaud`. Par exemple : `{ $p }batman 40 60 14`.
hunt-number-count = Donne la largeur et la hauteur, puis si tu veux le nombre de sauts, puis x et y du départ. Par exemple : `{ $p }batman 40 60 14`.
jump-unreadable = Un saut s’écrit avec deux nombres entiers, la colonne puis la ligne. Par exemple : `{ $p }saut 12 30`.
solve-unknown-option = Je ne comprends pas { $quote } : j’attends des nombres entiers, `simple` ou `chaud`. Par exemple : `{ $p }solve 40 60 14`.
solve-number-count = Donne la largeur et la hauteur, puis si tu veux le nombre de sauts, x et y du départ, x et y de la bombe. Par exemple : `{ $p }solve 40 60 14 6 6 38 38`.
solve-simple-warm = La méthode `simple` a besoin des directions, que `chaud` ne donne pas. Essaie `{ $p }solve chaud 40 60`.
solve-not-yours = Résoudre cette chasse y mettrait fin : il faut l’avoir lancée ou avoir la permission « Gérer les messages ». Pour une démonstration sur un autre immeuble : `{ $p }solve 40 60 14`.
solve-other-kind = Cette méthode ne convient pas à la chasse en cours. `{ $p }solve` la résout ; pour un autre immeuble, ajoute sa taille : `{ $p }solve chaud 40 60`.
