## Scores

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
page-previous = Précédente
page-next = Suivante
scores-unknown-option = Je ne comprends pas { $quote }. Tu peux donner un jeu ({ $games }), `defi`, `semaine`, `mois`, `dernier` ou `total`. Par exemple : `{ $p }scores pendu semaine`.
scores-conflict = Un seul jeu et une seule période à la fois. Par exemple : `{ $p }scores pendu semaine`.
scores-last-what = La semaine dernière, ou le mois dernier ? Par exemple : `{ $p }scores mois dernier`.
scores-was-empty = Personne n’a marqué de points pendant cette période.
podium-title = Le podium du mois : { $month }
podium-closing = Bravo ! Un nouveau mois commence, et tout le monde repart de zéro : `{ $p }scores mois`.
reset-all-prompt = Effacer les points de **tout le monde** sur ce serveur, mois gagnés compris ? C’est définitif.
reset-member-prompt = Effacer les points de **{ $name }** sur ce serveur, mois gagnés compris ? C’est définitif.
reset-button = Effacer les points
reset-nothing = Ce membre n’a pas de points sur ce serveur.
reset-done =
    .all = C’est fait : le classement repart de zéro.
    .member = C’est fait : les points de { $member } sont effacés.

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

forget-prompt = { $name }, veux-tu effacer tes scores et retirer ton nom de tes coups, sur tous les serveurs ? C’est définitif. { $chat ->
        [no] Clique ci-dessous.
       *[yes] Clique ci-dessous, ou tape `{ $p }oublie-moi confirmer`.
    }
forget-button = Tout effacer
forget-only-oneself = `{ $p }oublie-moi` se tape seul, et n’efface que tes propres données. Pour les points d’un autre membre, il faut la permission « Gérer le serveur » : `{ $p }scores effacer`, suivi de son nom.
forget-not-yours = Ce bouton est réservé à quelqu’un d’autre. Tape `{ $p }oublie-moi` pour avoir le tien.
forget-done = C’est fait : tes scores sont effacés et tes coups sont devenus anonymes. Mes anciens messages, eux, restent tels quels.
forget-later = Ma base de données est indisponible. Ta demande est enregistrée : je finirai l’effacement dès que possible.

## Settings

language =
    .fr = français
    .en = English
config-title = Réglages du serveur
config-title-changed = Réglages enregistrés
config-card =
    Langue : **français** · `{ $p }config langue en`
    Préfixe : { $chat ->
        [no] `{ $prefix }`, qui ne sert pas : je ne lis pas les messages
       *[yes] `{ $prefix }` · `{ $p }config prefixe ?`
    }
    Fuseau horaire : `{ $timezone }` · `{ $p }config fuseau America/Toronto`
    Salons de jeu : { $channels } · `{ $p }config salons #jeux`
    Délai d’inactivité : **{ $minutes } min** · `{ $p }config delai 15`
    Longueur : **{ $letters } lettres** au plus pour un mot choisi, **{ $list_letters }** dans une liste · `{ $p }config longueur 25`
    Annonces : { $announcements } · `{ $p }config annonces #jeux`
    Plafond : { $cap ->
        [0] **aucun**
        [one] **{ $cap } point** par jour et par membre
       *[other] **{ $cap } points** par jour et par membre
    } · `{ $p }config plafond 80`
config-all-channels = **tous**
config-announced = { $channel }, à 8 h
config-no-announcements = **non**
config-challenge-over = ⚠️ Minuit est déjà passé dans ce fuseau : le défi du jour est terminé, même pour les parties en cours, et le suivant est ouvert. Personne ne perd sa série.
config-challenge-longer = ⚠️ Le défi en cours est en avance sur ce fuseau : il durera plus d’un jour, pour que personne ne le joue deux fois.
config-cannot-announce = ⚠️ Je ne peux pas écrire dans le salon des annonces : il a disparu, ou il me manque « Voir le salon » ou « Envoyer des messages ».
config-unknown = Je ne connais pas le réglage { $quote }. Choisis `langue`, `prefixe`, `fuseau`, `salons`, `delai`, `longueur`, `annonces` ou `plafond`. Par exemple : `{ $p }config langue en`.
config-bad-language = Je parle `fr` et `en`. Par exemple : `{ $p }config langue en`.
config-bad-prefix = Un préfixe a de 1 à 5 caractères, sans espace ni accent grave, et ne commence pas par `/`, `<`, `@` ou `#`. Par exemple : `{ $p }config prefixe ?`.
config-bad-timezone = Je ne connais pas ce fuseau horaire. Par exemple : `{ $p }config fuseau Europe/Paris`.
config-bad-channels = Donne de 1 à 25 salons de ce serveur, chacun par sa mention ou par un nom qui n’est qu’à lui, ou autorise-les tous : `{ $p }config salons tous`.
config-bad-announcements = Donne un seul salon de ce serveur, par sa mention ou par un nom qui n’est qu’à lui : `{ $p }config annonces #jeux`. Pour les couper : `{ $p }config annonces non`.
config-bad-idle_minutes = Le délai va de 1 à 1440 minutes. Par exemple : `{ $p }config delai 15`.
config-bad-longest_word = La longueur va de 3 à 25 lettres. Par exemple : `{ $p }config longueur 15`.
config-bad-cap = Le plafond va de 1 à 10 000 points par jour, et 0 l’enlève. Par exemple : `{ $p }config plafond 80`.
