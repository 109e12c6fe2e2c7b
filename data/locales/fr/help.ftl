help-unknown = Je n’ai pas d’aide sur { $quote }. Donne le nom d’une commande : { $games }, par exemple.
help-without-chat = Ici, je ne lis pas les messages : utilise les commandes `/`, les boutons, ou mentionne-moi.

# Each game's pitch stands above this.
overview-help-title = Récré : des jeux pour tout le salon
overview-help =
    🌊 `{ $p }sub` et ton fichier : les réponses d’Advent of Code, de 2015 à 2024.

    📅 `{ $p }defi` : le mot et la bombe du jour, en privé.
    🏆 `{ $p }match` : cinq manches et un podium.
    🏅 `{ $p }scores`, `{ $p }profil`, `{ $p }revoir`, `{ $p }stop`
    ⚙️ `{ $p }config`, `{ $p }mots`, `{ $p }exclure`, `{ $p }oublie-moi`

    Pour en savoir plus : `{ $p }aide pendu`, ou toute autre commande. Chacune existe aussi avec `/`.

scores-help-title = Scores et parties passées
scores-help =
    `{ $p }scores` : le classement ; ajoute { $games }, `defi`, `semaine` ou `mois`
    `{ $p }scores mois dernier` : qui a gagné le mois passé
    `{ $p }profil` : tes points, victoires, série et précision, ou ceux du membre nommé
    `{ $p }stop` : arrête la partie en cours et dévoile son secret, si tu l’as lancée ou si tu modères
    `{ $p }revoir` : la dernière partie face aux choix du solveur ; joins son fichier pour la revoir plus tard
    `{ $p }oublie-moi` : efface tes scores et rend tes coups anonymes, partout
    `{ $p }effacer-scores` : efface les points d’un membre ou de tous, si tu gères le serveur

    Sauf réglage, on gagne au plus 50 points par jour, et le défi vient en plus. Ne rapportent rien : le solo, les mots choisis, les listes de moins de 50 mots, les chasses finies par `{ $p }solve` et les messages privés.

admin-help-title = Les réglages du serveur
admin-help =
    Il faut la permission « Gérer le serveur ».

    `{ $p }config` : affiche la langue, le préfixe, le fuseau horaire, les salons de jeu, les annonces et les autres réglages
    `{ $p }config langue en` : change un réglage
    `{ $p }config annonces #jeux` : le défi chaque jour à 8 h, et le podium du mois
    `{ $p }config plafond 80` : les points qu’un membre peut gagner par jour
    `{ $p }config salons #jeux` : on ne joue que là
    `{ $p }aide mots` : les listes de mots et les mots bannis
    `{ $p }aide exclure` : la modération
