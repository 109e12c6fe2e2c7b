help-without-chat = Ici, je ne lis pas les messages : utilise les commandes `/`, les boutons, ou mentionne-moi.

# Each game's pitch stands above this.
overview-help-title = Récré : des jeux pour tout le salon
overview-help =
    🌊 `{ $p }sub` et ton fichier : les réponses d’Advent of Code, pour les éditions passées.

    📅 `{ $p }defi` : le mot et la bombe du jour, en privé.
    🏆 `{ $p }match` : cinq manches et un podium.
    🏅 `{ $p }scores`, `{ $p }profil`, `{ $p }revoir`, `{ $p }stop`, `{ $p }oublie-moi`
overview-help-away =
    🤫 `{ $p }pendu secret` : choisis un mot, que les autres ont un jour pour deviner. Je tiens votre score.
    🌊 `{ $p }sub` et ton fichier : les réponses d’Advent of Code, pour les éditions passées.

    `{ $p }stop` arrête ta partie, `{ $p }revoir` reprend la dernière, et `{ $p }oublie-moi` efface tes données.
help-for =
    .managers = `{ $p }config`, `{ $p }mots`
    .moderators = `{ $p }exclure`
help-more = Pour en savoir plus : `{ $p }aide pendu`, ou toute autre commande.{ $chat ->
        [no] { "" }
       *[yes] { " " }Chaque commande existe aussi avec `/`.
    }
help-needs-server = Ce sujet ne marche que sur un serveur où j’ai été invité.
    .partly = Le classement et les profils n’existent que sur un serveur où j’ai été invité. Ici, tu as `{ $p }revoir`, `{ $p }stop` et `{ $p }oublie-moi`.

## Slash commands

slash-help = aide
    .about = Apprendre à jouer
    .topic = sujet
    .topic-about = Le jeu ou le sujet qui t’intéresse
slash-examples-help =
    aide batman → aide sujet:batman
    aide exclure → aide sujet:modération
    aide mots → aide sujet:listes
    aide pendu → aide sujet:pendu
    aide scores → aide sujet:scores
