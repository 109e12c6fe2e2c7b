options-ignored = ℹ️ Cette partie était déjà en cours, alors tes options sont ignorées. `{ $p }stop` l’arrête.
already-live = Une partie de ce jeu est déjà en cours ici. Finis-la d’abord, ou arrête-la avec `{ $p }stop`.
old-board = Ce plateau n’est plus à jour. Ton coup compte quand même : regarde le dernier, plus bas.
stop-nothing = Aucune partie n’est en cours ici.
stop-solo = Ta partie solo s’arrête avec le bouton **Abandonner** de son message. S’il a disparu, le bouton du salon ou ta commande le ramène.
stop-daily = Ton défi du jour ne s’arrête pas : tu peux y revenir jusqu’à minuit, par sa carte.
stop-which = Plusieurs parties sont en cours. Laquelle arrêter : { $games } ?
stop-not-yours = Pour arrêter une partie, il faut l’avoir lancée ou avoir la permission « Gérer les messages ».
cannot-speak = Je ne peux pas écrire dans ce salon : il me faut les permissions « Voir le salon » et « Envoyer des messages ».

## Solo rounds

solo-title = Solo
solo-invitation = 🎮 **{ $game }** en solo : qui touche ce bouton reçoit sa propre partie, que personne d’autre ne voit.
solo-button = Jouer
solo-give-up = Abandonner
solo-resumed = Voici ta partie en cours. Pour en changer, abandonne-la, puis retourne au bouton du salon ou refais ta commande.
move-held-back = ℹ️ Ta commande n’a rien joué, car cette partie privée n’est pas finie. Joue avec ses boutons, ou avec le plateau commun.
stop-held-back = ℹ️ Ta commande n’a rien arrêté, car cette partie solo est ouverte. Termine-la avec **Abandonner**, puis refais ta commande si elle était pour la partie commune.
private-by-buttons = Une commande va toujours au salon, où ce jeu n’est pas en cours. Ta partie privée se joue avec ses boutons.

## Settings

setting-channels = salons
    .about = Les salons de jeu, mentionnés avec #, ou « tous »
    .example = #jeux
    .line = Salons de jeu : { $value }
    .bad = Donne de 1 à 25 salons de ce serveur, chacun par sa mention ou par un nom qui n’est qu’à lui, ou bien `tous`. Je ne connais pas le nom d’un salon où il me manque « Voir le salon ».
channels-all = **tous**
not-a-game-channel = Sur ce serveur, on joue dans { $channels }.
setting-idle_minutes = delai
    .about = Les minutes d’inactivité qui terminent une partie
    .example = 15
    .line = Délai d’inactivité : **{ $value } min**
    .bad = Le délai va de 1 à 1440 minutes.

## Slash commands

slash-stop = stop
    .about = Arrêter la partie en cours et dévoiler son secret
    .game = jeu
    .game-about = Le jeu à arrêter, s’il y en a deux
slash-examples-rounds =
    stop batman → stop jeu:Batman
    stop pendu → stop jeu:Pendu
