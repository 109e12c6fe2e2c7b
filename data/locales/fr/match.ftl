match-title = Match
match-round = Manche { $number } sur { $length }
match-standings = **Classement du match**
match-podium = 🏆 **Podium du match**
match-nobody = Personne n’a marqué.
match-next = ⏱️ Manche suivante dans { $seconds } secondes.
match-unranked = Cette manche compte pour le match, mais pas pour le classement du serveur.
match-stopped = 🛑 Match arrêté.
match-place-button = Ma place
match-place = Tu es n° **{ $place }** sur { $players }, avec { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
match-place-none = Tu n’as pas joué dans ce match.
match-again = Nouveau match
match-reserved = Un match est en cours ici, et sa prochaine manche arrive. `{ $p }stop` l’arrête.
match-length = Un match a de { $shortest } à { $longest } manches. Par exemple : `{ $p }match 10 animaux`.
match-one-game = Un match se joue à un seul jeu. Par exemple : `{ $p }match 3 batman 40 60 14`.
match-options = Je ne comprends pas ces options, et aucune liste de ce serveur n’a ce nom. Donne le nombre de manches, le jeu, puis ses options : `{ $p }match 10 animaux` ou `{ $p }match 3 batman 40 60 14`.
match-not-repeatable = Un match se joue à tout le salon, sans solo ni mot choisi. Par exemple : `{ $p }match 10 animaux`.
match-help-title = Les matchs
match-help =
    `{ $p }match` enchaîne cinq manches de pendu, avec un classement après chacune et un podium à la fin.
    `{ $p }match 10 animaux` : de 2 à 20 manches, avec les options du jeu ou le nom d’une liste
    `{ $p }match 3 batman 40 60 14` : un match de chasse à la bombe
    `{ $p }stop` y met fin, tout comme une manche où plus personne ne joue.

## Slash commands

slash-match = match
    .about = Enchaîner plusieurs manches, jusqu’au podium
    .length = manches
    .length-about = Le nombre de manches (5 par défaut)
    .game = jeu
    .game-about = Le pendu, par défaut
    .options = options
    .options-about = Les options du jeu, comme « animaux facile », « 40 60 14 » ou le nom d’une liste
slash-examples-match =
    match 10 animaux → match manches:10 options:animaux
    match 3 batman 40 60 14 → match manches:3 jeu:Batman options:40 60 14
