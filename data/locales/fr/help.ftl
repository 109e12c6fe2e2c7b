help-title =
    .overview = Récré : des jeux pour tout le salon
    .hangman = Le pendu
    .hunt = Batman : la chasse à la bombe
    .submarine = Le sous-marin d’Advent of Code
    .scores = Scores et parties passées
    .admin = Réglages et mots du serveur
help-unknown = Je n’ai pas d’aide sur { $quote }. Essaie `{ $p }aide pendu`, `batman`, `sub`, `scores` ou `config`.
help-without-chat = Ici, je ne lis pas les messages : utilise les commandes `/`, les boutons, ou mentionne-moi.
help =
    .overview =
        🪢 `{ $p }pendu` : devinez un mot, lettre par lettre.
        🦇 `{ $p }batman 40 60 14` : trouvez la bombe en 14 sauts. `{ $p }solve` montre comment.
        🌊 `{ $p }sub` et ton fichier : les réponses d’Advent of Code 2021, jours 1 et 2.

        🏅 `{ $p }scores`, `{ $p }profil` : le classement et tes statistiques.
        🎞️ `{ $p }revoir` : la dernière partie, coup par coup. `{ $p }stop` arrête celle en cours.
        ⚙️ `{ $p }config`, `{ $p }mots` : les réglages du serveur. `{ $p }oublie-moi` efface tes données.

        Pour en savoir plus : `{ $p }aide pendu`, `batman`, `sub`, `scores` ou `config`. Chaque commande existe aussi avec `/`.
    .hangman =
        Tape `{ $p }pendu`, puis une lettre, comme `e`, ou le mot entier. Tout le salon joue, et la septième erreur fait perdre. Les accents sont facultatifs, et une lettre déjà proposée ne coûte rien.

        `{ $p }pendu animaux facile` : un thème, un niveau (`facile`, `moyen`, `difficile`) ou les deux
        `{ $p }pendu secret` : tu choisis le mot, en privé
        `{ $p }pendu serveur` : un mot de la liste du serveur
        `{ $p }pendu diabolique` : j’esquive vos lettres tant que je peux
        `{ $p }pendu bot licence` : c’est moi qui devine
        `{ $p }propose licence` : une proposition qui compte à coup sûr
        `{ $p }indice` : une lettre, contre un essai

        Thèmes : { $themes }.
        Un point par case dévoilée, un de moins par erreur, et un bonus en cas de victoire. À plusieurs, après trois erreurs de suite, on laisse jouer les autres.
    .hunt =
        Une bombe est cachée derrière une fenêtre. Tape une colonne et une ligne, comme `12 30` : Batman y saute et je dis de quel côté chercher, par exemple **DR** ↘️ en bas à droite. La fenêtre (0, 0) est en haut à gauche.

        `{ $p }batman 40 60 14` : largeur, hauteur et nombre de sauts ; ajoute `6 6` pour choisir le départ
        `{ $p }batman expert` : sans afficher la zone possible
        `{ $p }batman chaud` : seulement « plus chaud » ou « plus froid »
        `{ $p }saut 12 30` : un saut, sous forme de commande
        `{ $p }solve` : je résous la chasse en cours (ce qui y met fin) ou la précédente
        `{ $p }solve 40 60 14 6 6 38 38` : je résous l’immeuble de ton choix ; essaie aussi `simple` et `chaud`

        Le par, comme au golf, est le nombre de sauts qui suffit toujours, si l’on vise le milieu de la zone. Les points d’une victoire vont à ceux qui ont resserré la recherche.
    .submarine =
        Joins ton fichier d’entrée d’Advent of Code 2021 à `{ $p }sub` : jour 2 (`forward 5`, `down 3`, `up 1`) ou jour 1 (un nombre par ligne). Je donne les deux réponses sous spoiler, avec le tracé de la plongée.

        `{ $p }sub forward 5 down 5 forward 8` : le texte collé marche aussi, tout comme répondre à un message
        `{ $p }sub verifier 150 900` : juste, trop haut ou trop bas, sans rien dévoiler
        `{ $p }sub ignorer` : saute les lignes illisibles au lieu de refuser

        Jusqu’à 5 fichiers et 10 Mio par message. Je ne garde rien.
    .scores =
        `{ $p }scores` : le classement ; ajoute `pendu` ou `batman`, `semaine` ou `mois`
        `{ $p }profil` : tes points, victoires, série et précision, ou ceux du membre mentionné
        `{ $p }revoir` : la dernière partie face aux choix du solveur ; joins son fichier pour la revoir plus tard
        `{ $p }oublie-moi` : efface tes scores et rend tes coups anonymes, partout

        Ne rapportent rien : les mots choisis, les listes de moins de 50 mots, les chasses finies par `{ $p }solve` et les messages privés.
    .admin =
        Il faut la permission « Gérer le serveur ».

        `{ $p }config` : affiche la langue, le préfixe, le fuseau horaire, les salons de jeu, le délai d’inactivité et la longueur des mots
        `{ $p }config langue en` : change un réglage
        `{ $p }mots ajouter licence cartable` : remplit la liste de `{ $p }pendu serveur` ; tu peux aussi joindre un fichier texte ou CSV (5 000 mots au plus)
        `{ $p }mots retirer licence`, `{ $p }mots liste` : pour gérer cette liste
        `{ $p }mots bannir guerre`, `{ $p }mots debannir guerre` : écarte ou rétablit un mot du dictionnaire
