period =
    .week = cette semaine
    .month = ce mois-ci
    .total = depuis le début
    .last-week = la semaine dernière
    .last-month = le mois dernier
scores-title = Classement
scores-line = { $place } { $name } · { $points ->
        [one] **{ $points }** point
       *[other] **{ $points }** points
    }
scores-own = { $name }, tu es n° { $rank } avec { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
scores-own-none = { $name }, tu n’as pas encore de points dans ce classement.
scores-empty = Personne n’a encore de points. Ouvre le bal avec `{ $p }{ $command }` !
scores-page = Page { $page } sur { $pages }
scores-unknown-option = Je ne comprends pas { $quote }. Tu peux donner un jeu ({ $games }), `defi`, `semaine`, `mois`, `dernier` ou `total`. Par exemple : `{ $p }scores pendu semaine`.
scores-conflict = Un seul jeu et une seule période à la fois. Par exemple : `{ $p }scores pendu semaine`.
scores-last-what = La semaine dernière, ou le mois dernier ? Par exemple : `{ $p }scores mois dernier`.
scores-was-empty = Personne n’a marqué de points pendant cette période.
page-previous = Précédente
page-next = Suivante
podium-title = Le podium du mois : { $month }
podium-closing = Bravo ! Un nouveau mois commence, et tout le monde repart de zéro : `{ $p }scores mois`.
reset-all-prompt = Effacer les points de **tout le monde** sur ce serveur, mois gagnés compris ? C’est définitif.
reset-member-prompt = Effacer les points de **{ $name }** sur ce serveur, mois gagnés compris ? C’est définitif.
reset-button = Effacer les points
reset-nothing = Ce membre n’a pas de points sur ce serveur, et n’y a pas joué récemment.
reset-later = Ma base de données est indisponible. Ta demande est enregistrée : je finirai d’effacer ces points dès que possible.
reset-done =
    .all = C’est fait : le classement repart de zéro.
    .member = C’est fait : les points de { $member } sont effacés.
points-capped = ℹ️ Plafond atteint : { $cap } points par jour et par membre, hors défi. `{ $p }config plafond 0` l’enlève.

## Profiles

profile-title = Profil
profile =
    👤 **{ $name }**
    🏅 Points : **{ $points }** ({ $by_game })
profile-rounds =
    🎲 Parties : **{ $rounds }**
    🏆 Victoires : **{ $wins }**
    🔥 Série de victoires : **{ $streak }** (record : { $best })
    🎯 Précision : **{ $accuracy } %** ({ $good } sur { $moves })
profile-months = 👑 Mois gagnés : **{ $count }** ({ $months })
profile-none = Ce profil est encore vide : il se remplit à la fin d’une partie qui rapporte des points.
member-unknown = Je ne connais personne du nom de { $quote } parmi les joueurs de ce serveur. Mentionne un seul membre avec `@`, ou donne son identifiant.
member-shared = Plusieurs joueurs s’appellent { $quote }. Mentionne le bon avec `@`, ou donne son identifiant.

## Settings

setting-cap = plafond
    .about = Les points qu’un membre peut gagner par jour hors défi, ou 0 pour aucun plafond
    .example = 80
    .line = Plafond : { $value ->
            [0] **aucun**
            [one] **{ $value } point** par jour et par membre
           *[other] **{ $value } points** par jour et par membre
        }
    .bad = Le plafond va de 1 à 10 000 points par jour, et 0 l’enlève.

## Help

scores-help-title = Scores et parties passées
scores-help =
    `{ $p }scores` : le classement ; ajoute { $games }, `defi`, `semaine` ou `mois`
    `{ $p }scores mois dernier` : qui a gagné le mois passé
    `{ $p }profil` : tes points, victoires, série et précision, ou ceux du membre nommé
    `{ $p }stop` : arrête la partie en cours et dévoile son secret, si tu l’as lancée ou si tu modères
    `{ $p }revoir` : la dernière partie face aux choix du solveur ; joins son fichier pour la revoir plus tard
    `{ $p }oublie-moi` : efface tes scores et rend tes coups anonymes, partout
    `{ $p }effacer-scores` : efface les points d’un membre ou de tous, si tu gères le serveur

    Au pendu : un point par case dévoilée, un de moins par erreur, un bonus en cas de victoire, et 2 de plus pour qui nomme le mot avec trois cases cachées. Sauf seul dans sa propre partie, après trois erreurs de suite, on laisse jouer les autres.

    Sauf réglage, on gagne au plus 50 points par jour, et le défi vient en plus. Ne rapportent rien : le solo, les mots choisis, les listes de moins de 50 mots, les chasses finies par `{ $p }solve` et les messages privés.

## Slash commands

slash-scores = scores
    .about = Afficher le classement du serveur
    .game = jeu
    .game-about = Un seul jeu
    .period = periode
    .period-about = La période à compter
slash-profile = profil
    .about = Afficher les statistiques d’un membre
    .member = membre
    .member-about = Toi, par défaut
slash-reset = effacer-scores
    .about = Effacer les points d’un membre, ou tout le classement
    .member = membre
    .member-about = Tout le monde, par défaut
slash-examples-ranking =
    config plafond 0 → config plafond:0
    config plafond 80 → config plafond:80
    scores defi → scores jeu:Défi
    scores effacer → effacer-scores
    scores mois dernier → scores periode:le mois dernier
    scores mois → scores periode:ce mois-ci
    scores pendu semaine → scores jeu:Pendu periode:semaine
