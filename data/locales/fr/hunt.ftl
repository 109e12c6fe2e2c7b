hunt-title = Batman
hunt-command = batman
hunt-no-round = Aucune chasse n’est en cours ici. Lances-en une avec `{ $p }batman`.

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
    .evil = diabolique
    .expert = expert
windows = { $count ->
        [one] { $count } fenêtre
       *[other] { $count } fenêtres
    }

## The board

hunt-status = Sauts restants : **{ $left }** sur { $jumps } · Par : { $par }
hunt-start = départ
hunt-windows-left = { $count ->
        [one] { $count } fenêtre possible
       *[other] { $count } fenêtres possibles
    }
hunt-par-explained = Le par, comme au golf, est le nombre de sauts qui suffit toujours si l’on joue bien.
hunt-evil-explained = 😈 Cette bombe n’a pas encore de fenêtre : chaque réponse est la pire possible, sans jamais mentir, et la bombe sera dans la dernière fenêtre qui reste.
hunt-evil-button = Diabolique
hunt-cut-explained = La ligne bleue passe à mi-chemin des deux dernières fenêtres de Batman. La réponse dit de quel côté est la bombe.
hunt-bomb = 💣 { $bomb } : la bombe était là.
hunt-against-par = ⛳ { $jumps ->
        [one] **{ $jumps }** saut
       *[other] **{ $jumps }** sauts
    } pour un par de { $par }{ $over ->
        [0] { "." }
       *[other] , soit { $over } de trop.
    }
hunt-lost-par = 📐 Le saut n° { $number }, en { $window }, a mis le par hors de portée : le milieu était { $middle }.
hunt-below-par = ⚠️ Il y a moins de sauts que le par ({ $par }) : il faudra aussi de la chance.
hunt-how =
    .typed = Tapez une colonne et une ligne, comme `{ $example }`
    .typed-thin = Tapez le numéro d’une fenêtre, comme `{ $example }`
    .form = Touche **Sauter** et donne une colonne et une ligne, comme `{ $example }`
    .form-thin = Touche **Sauter** et donne le numéro d’une fenêtre, comme `{ $example }`
    .offer = Touche une lettre pour sauter sur sa fenêtre
hunt-how-plain = { $how }.
hunt-how-warm = { $how } : je dis si Batman se rapproche de la bombe.
jump-late = (gratuit)
jump-outside = 🚫 { $name } : { $window } est hors de l’immeuble ({ $bounds }), ça ne coûte rien
jump-again = 🔁 { $name } : la fenêtre { $window } a déjà été visitée, ça ne coûte rien
jump-dark = 🌑 { $name } : un autre saut a déjà écarté { $window }, ça ne coûte rien
building-alt = L’immeuble de { $size } fenêtres, avec Batman en { $position } après { $jumps ->
        [one] { $jumps } saut
       *[other] { $jumps } sauts
    }.
jump-button = Sauter
jump-form = Déplacer Batman
    .label = Colonne (x) puis ligne (y)
    .thin = Le numéro de la fenêtre

## The solver

solve-title = Solveur
solve-method =
    .dichotomy = Dichotomie : je saute au milieu du rectangle qui reste, et chaque réponse en retire au moins la moitié. Si deux fenêtres sont au milieu, je prends la seconde.
    .simple = Dichotomie simple : les bornes partent de 0 et de la taille de l’immeuble. Chaque lettre de la réponse en ramène une sur Batman, et je saute à leur moyenne, arrondie en dessous.
    .linear = Recherche linéaire : j’avance d’une seule fenêtre dans la direction de chaque réponse.
    .warm = Chaud-froid : un saut trace une coupe à mi-chemin entre mes deux fenêtres, et la réponse dit quel côté garder. Je cherche d’abord la colonne, puis la ligne. Sauter sur mon miroir, de l’autre côté du milieu, coupe ce qui reste en deux. Mais les murs l’empêchent souvent, surtout au début : je choisis alors mon saut par essais. Tu n’as donc pas à deviner mes sauts, mais à trouver les fenêtres qui restent.
solve-working =
    .dichotomy = Le milieu, c’est la plus petite borne plus la moitié de la taille, arrondie en dessous :
    .simple = La moyenne des bornes, arrondie en dessous :
    .linear = Un pas :
    .warm = Mon miroir, c’est la somme des bornes moins ma place :
solve-no-mirror =
    .outside = Il est hors de l’immeuble.
    .same = J’y suis déjà.
    .cornered = De là, un mur me gênerait ensuite.
solve-searched = J’essaie donc d’autres sauts, et j’en garde un qui finit au plus vite dans le pire des cas : { $place }.
solve-cut = La coupe passe à mi-chemin :
solve-repositions = Ce saut ne retire aucune fenêtre : il me replace pour le suivant.
solve-repositioned = je me replace
solve-lucky = Par chance, la bombe est justement là.
solve-try =
    .jump = 🤔 À toi : où est le prochain saut ? Cherche, puis vérifie : ||{ $answer }||
    .windows = 🤔 À toi : quelles fenêtres restent possibles ? Cherche, puis vérifie : ||{ $answer }||
solve-glossary =
    .bound = Une **borne** est un nombre qui limite la recherche d’un côté : la bombe n’est pas au-delà.
    .par = Le **par**, comme au golf, est le nombre de sauts qui suffit toujours si l’on joue bien.
solve-bounds = bornes { $bounds }
solve-except = { $bounds }, sauf { $windows }
solve-one-left = Il ne reste qu’une fenêtre.
solve-was-evil = 😈 La bombe diabolique n’esquive plus : je l’ai posée là où la dichotomie met le plus de temps.
solve-two-left = Il ne reste que deux fenêtres : j’en essaie une.
solve-done = Trouvée en { $jumps ->
        [one] **{ $jumps }** saut
       *[other] **{ $jumps }** sauts
    }
solve-cut-short = À ce rythme, il aurait fallu **{ $jumps } sauts**
solve-limits = (par : { $par }, limite : { $allowed }).
solve-took-over = Le salon en a utilisé { $used }{ $free ->
        [0] { "" }
       *[other] { " " }(sans les sauts gratuits : { $free })
    }, et le solveur en ajoute { $added }.
solve-compared = ⚖️ Pour cette bombe, depuis le départ : **{ $dichotomy }** { $dichotomy ->
        [one] saut
       *[other] sauts
    } par dichotomie, **{ $simple }** avec `simple`, **{ $linear }** avec `lineaire`.
    .at-worst = Pour la pire bombe de chaque méthode : **{ $dichotomy }** par dichotomie, **{ $simple }** avec `simple`, **{ $linear }** avec `lineaire`.
solve-steps = Pas à pas
solve-previous = Précédent
solve-next = Suivant
# A slide's line has room for 40 characters, with no accent but é, è and à.
slide =
    .start = Départ en { $window }
    .taken-over = Je reprends en { $window }
    .zoom = Zoom sur ce qui reste
    .answer = Réponse : { $answer }
    .left = Reste : { $bounds }
    .bounds = Bornes : { $bounds }
    .cut = Coupe à mi-chemin de { $window }
    .idle = Rien à couper : je me replace
    .found = Trouvée au saut { $jumps } !
    .bomb = La bombe était en { $window }
    .cut-short = Etc. Il faudrait { $jumps } sauts !
slide-jump =
    .dichotomy = Saut { $number } : au milieu, en { $at }
    .simple = Saut { $number } : à mi-bornes, en { $at }
    .linear = Saut { $number } : un pas, en { $at }
    .warm = Saut { $number } : en { $at }
solve-too-late = 💥 C’est plus que la limite : dans une vraie partie, la bombe aurait explosé.
solve-alt = Animation : la zone éclairée se resserre sur la bombe en { $jumps ->
        [one] { $jumps } saut
       *[other] { $jumps } sauts
    }.

## The lesson's program

program-button = Le code
program-name =
    .dichotomy = dichotomie
    .simple = dichotomie_simple
    .linear = lineaire
program-how = Ce programme Python lit cinq nombres : la largeur, la hauteur, le nombre de sauts, puis x et y du départ. Il lit ensuite une direction par ligne, et répond à chacune par un saut. Ctrl-C l’arrête.
program-replay = Pour rejouer cette leçon, lance-le et tape :
    .from-the-start = Il ne sait pas reprendre une chasse en cours. Pour la lui faire jouer depuis le départ, lance-le et tape :
program-middle =
    .dichotomy = Les manuels prennent `(g + d) // 2` pour milieu. S’il reste un nombre pair de fenêtres, il y en a deux au milieu : les manuels choisissent la première, et ce programme la seconde.
    .simple = Son milieu est bien le `(g + d) // 2` des manuels. Mais ses bornes s’arrêtent sur Batman au lieu de le dépasser d’une fenêtre : il lui faut parfois un saut de plus.
    .linear = Il ne cherche aucun milieu, pas même le `(g + d) // 2` des manuels : c’est pourquoi il est si lent.
program-variables =
    .before-after = Les variables du programme, avant et après cette réponse :
    .before = Les variables du programme, à la fin :
    .after = Les variables du programme, s’il reprend après les sauts du salon :
program-column =
    .before = avant
    .after = après
program-bound =
    .left = gauche
    .right = droite
    .top = haut
    .bottom = bas

## Refusals

hunt-size = La largeur et la hauteur vont de 1 à { $most }. Par exemple : `{ $p }batman 40 60 14`.
hunt-one-window = Il faut au moins deux fenêtres. Par exemple : `{ $p }batman 40 60 14`.
hunt-jumps = Le nombre de sauts va de 1 à { $most }. Par exemple : `{ $p }batman 40 60 14`.
hunt-outside = La fenêtre { $window } est hors de l’immeuble : x va de 0 à { $last_x }, et y de 0 à { $last_y }. Par exemple : `{ $p }batman 40 60 14 6 6`.
hunt-half-window = Une fenêtre a deux coordonnées : donne à la fois x et y, par exemple 6 et 6.
hunt-bomb-at-start = La bombe ne peut pas être à la fenêtre de départ. Par exemple : `{ $p }solve 40 60 14 6 6 38 38`.
hunt-unknown-option = Je ne comprends pas { $quote } : j’attends des nombres entiers, `diabolique`, `expert`, `chaud` ou `solo`. Par exemple : `{ $p }batman 40 60 14`.
hunt-evil-not-warm = La bombe diabolique donne des directions : choisis `diabolique` ou `chaud`. Par exemple : `{ $p }batman diabolique`.
hunt-number-count = Donne la largeur et la hauteur, puis si tu veux le nombre de sauts, puis x et y du départ. Par exemple : `{ $p }batman 40 60 14`.
jump-unreadable = Un saut s’écrit avec deux nombres entiers, la colonne puis la ligne, ou un seul si l’immeuble n’a qu’une rangée. Par exemple : `{ $p }saut 12 30`.
jump-form-unreadable = Écris deux nombres entiers, la colonne puis la ligne, par exemple `3 5`. Un seul suffit si l’immeuble n’a qu’une rangée.
solve-unknown-option = Je ne comprends pas { $quote } : j’attends des nombres entiers, `simple`, `lineaire` ou `chaud`. Par exemple : `{ $p }solve 40 60 14`.
solve-number-count = Donne la largeur et la hauteur, puis si tu veux le nombre de sauts, x et y du départ, x et y de la bombe. Par exemple : `{ $p }solve 40 60 14 6 6 38 38`.
solve-one-method = Choisis une seule méthode : `simple`, `lineaire` ou `chaud`. Par exemple : `{ $p }solve chaud 40 60`.
solve-not-yours = Résoudre cette chasse y mettrait fin : il faut l’avoir lancée ou avoir la permission « Gérer les messages ». Pour une démonstration sur un autre immeuble : `{ $p }solve 40 60 14`.
solve-other-kind = Cette méthode ne convient pas à la chasse en cours. `{ $p }solve` la résout ; pour un autre immeuble, ajoute sa taille : `{ $p }solve chaud 40 60`.

## The review

hunt-review =
    Immeuble de { $size } (par : { $par }), départ en { $start }.
    Pour chaque saut : les fenêtres encore possibles, avant et après, et le choix du solveur.
hunt-remark = { $move } · { $before } → { $after } { $after ->
        [one] fenêtre
       *[other] fenêtres
    } · solveur : { $advice }

## Help

hunt-pitch = 🦇 `{ $p }batman 40 60 14` : trouvez la bombe en 14 sauts. `{ $p }solve` montre comment.
hunt-help-title = Batman : la chasse à la bombe
hunt-help =
    Une bombe est cachée derrière une fenêtre. { $chat ->
        [no] Touche une lettre s’il y en a, ou bien **Sauter** et donne une colonne et une ligne
       *[yes] Tape une colonne et une ligne, comme `12 30`
    } : Batman y saute et je dis de quel côté chercher, par exemple **DR** ↘️ en bas à droite. La fenêtre (0, 0) est en haut à gauche.

    `{ $p }batman 40 60 14` : largeur, hauteur et nombre de sauts ; x et y du départ peuvent suivre
    `{ $p }batman 1000 1` : un seul étage, donc un nombre à deviner
    `{ $p }batman diabolique` : la bombe esquive sans mentir, alors il faut viser le milieu
    `{ $p }batman solo` : une partie pour chacun, en privé
    `{ $p }batman expert` : sans afficher la zone possible
    `{ $p }batman chaud` : seulement « plus chaud » ou « plus froid »
    `{ $p }saut 12 30` : un saut, sous forme de commande
    `{ $p }solve` : je résous la chasse en cours (ce qui y met fin) ou la précédente
    `{ $p }solve 40 60 14 6 6 38 38` : je résous l’immeuble de ton choix ; essaie aussi `simple`, `lineaire` et `chaud`, et les boutons **Pas à pas** et **Le code**

    Le par, comme au golf, est le nombre de sauts qui suffit toujours, si l’on vise le milieu de la zone.
hunt-help-on-servers = Les points d’une victoire vont à ceux qui ont resserré la recherche, et chaque saut au-delà du par en retire.

## Slash commands

slash-hunt = batman
    .about = Lancer une chasse à la bombe pour tout le salon
    .width = largeur
    .width-about = La largeur de l’immeuble (40 par défaut)
    .height = hauteur
    .height-about = La hauteur de l’immeuble (60 par défaut)
    .jumps = sauts
    .jumps-about = Le nombre de sauts permis
    .x = x
    .x-about = La colonne de départ
    .y = y
    .y-about = La ligne de départ
    .expert = expert
    .expert-about = Cacher la zone où la bombe peut encore être
    .warm = chaud
    .warm-about = Répondre seulement « plus chaud » ou « plus froid »
    .solo = solo
    .solo-about = Une partie pour toi, que personne d’autre ne voit
    .evil = diabolique
    .evil-about = Une bombe qui esquive sans mentir : il faut viser le milieu
slash-jump = saut
    .about = Envoyer Batman à une fenêtre
    .x = x
    .x-about = La colonne, à partir de 0 à gauche
    .y = y
    .y-about = La ligne, à partir de 0 en haut
slash-solve = solve
    .about = Regarder le bot trouver la bombe ; sans immeuble, cela termine la chasse en cours
    .method = methode
    .method-about = Une autre méthode que la dichotomie
    .width = { slash-hunt.width }
    .width-about = { slash-hunt.width-about }
    .height = { slash-hunt.height }
    .height-about = { slash-hunt.height-about }
    .jumps = { slash-hunt.jumps }
    .jumps-about = { slash-hunt.jumps-about }
    .x = x
    .x-about = { slash-hunt.x-about }
    .y = y
    .y-about = { slash-hunt.y-about }
    .bomb_x = bombe_x
    .bomb_x-about = La colonne de la bombe
    .bomb_y = bombe_y
    .bomb_y-about = La ligne de la bombe
solve-choice =
    .simple = simple : plus courte à écrire, parfois plus lente
    .linear = lineaire : une fenêtre à la fois
    .warm = chaud : sans les directions
slash-examples-hunt =
    batman 1000 1 → batman largeur:1000 hauteur:1
    batman 40 60 14 6 6 → batman largeur:40 hauteur:60 sauts:14 x:6 y:6
    batman 40 60 14 → batman largeur:40 hauteur:60 sauts:14
    batman chaud → batman chaud:True
    batman diabolique → batman diabolique:True
    batman expert → batman expert:True
    batman solo → batman solo:True
    saut 12 30 → saut x:12 y:30
    solve 40 60 14 6 6 38 38 → solve largeur:40 hauteur:60 x:6 y:6 bombe_x:38 bombe_y:38
    solve 40 60 14 → solve largeur:40 hauteur:60 sauts:14
    solve chaud 40 60 → solve methode:chaud largeur:40 hauteur:60
