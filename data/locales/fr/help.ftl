help-unknown = Je n’ai pas d’aide sur { $quote }. Donne le nom d’une commande : { $games }, par exemple.
help-without-chat = Ici, je ne lis pas les messages : utilise les commandes `/`, les boutons, ou mentionne-moi.

# Each game's pitch stands above this.
overview-help-title = Récré : des jeux pour tout le salon
overview-help =
    🌊 `{ $p }sub` et ton fichier : les réponses d’Advent of Code 2021, jours 1 et 2.

    📅 `{ $p }defi` : le mot et la bombe du jour, à jouer en privé.
    🏅 `{ $p }scores`, `{ $p }profil` : le classement et tes statistiques.
    🎞️ `{ $p }revoir` : la dernière partie, coup par coup. `{ $p }stop` arrête celle en cours.
    ⚙️ `{ $p }config`, `{ $p }mots` : les réglages du serveur. `{ $p }oublie-moi` efface tes données.

    Pour en savoir plus : `{ $p }aide` et le nom d’une commande, comme `{ $p }aide pendu`. Chaque commande existe aussi avec `/`.

scores-help-title = Scores et parties passées
scores-help =
    `{ $p }scores` : le classement ; ajoute { $games }, `semaine` ou `mois`
    `{ $p }profil` : tes points, victoires, série et précision, ou ceux du membre mentionné
    `{ $p }stop` : arrête la partie en cours et dévoile son secret, si tu l’as lancée ou si tu modères
    `{ $p }revoir` : la dernière partie face aux choix du solveur ; joins son fichier pour la revoir plus tard
    `{ $p }oublie-moi` : efface tes scores et rend tes coups anonymes, partout

    Ne rapportent rien : les parties en solo, les mots choisis, les listes de moins de 50 mots, les chasses finies par `{ $p }solve` et les messages privés.

admin-help-title = Les réglages du serveur
admin-help =
    Il faut la permission « Gérer le serveur ».

    `{ $p }config` : affiche la langue, le préfixe, le fuseau horaire, les salons de jeu, les annonces et les autres réglages
    `{ $p }config langue en` : change un réglage
    `{ $p }aide mots` : les listes de mots et les mots bannis
