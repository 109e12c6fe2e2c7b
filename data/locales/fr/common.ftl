# Every message may use $p, the prefix, and $chat, which is no without the Message Content intent.
# An example with arguments needs its line in a message named slash-examples-….
# $name and $quote arrive ready to be shown.

someone = quelqu’un
and-more = et { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
day-and-time = { $day ->
        [1] 1er
       *[other] { $day }
    } { $month } { $year } à { $time }
hello = Bonjour ! Tape `{ $p }pendu` pour jouer, ou `{ $p }aide` pour tout découvrir.

## Rounds

ending =
    .won = 🎉 Gagné !
    .lost = 💀 Perdu !
    .stopped = 🛑 Partie arrêtée.
    .expired = ⌛ Temps écoulé : plus personne ne jouait.
    .solved = 🤖 Le solveur a pris le relais.
points = 🏅 Points : { $gains }
points-cut = { $worth } ({ $counted ->
        [0] non comptés
        [one] 1 seul compté
       *[other] { $counted } comptés
    })
no-points = Cette partie ne rapporte pas de points.
more-free-moves = … et { $count ->
        [one] { $count } autre coup qui ne coûte rien.
       *[other] { $count } autres coups qui ne coûtent rien.
    }
play-again = Rejouer
round-over = Cette partie est terminée. Lances-en une autre avec `{ $p }{ $command }`.
round-gone = Cette partie est terminée, et je ne l’ai plus. Refais ta commande pour en lancer une autre.
board-refused = Discord a refusé d’afficher le plateau, peut-être à cause de l’AutoMod de ce serveur. Aucun coup n’est perdu.
board-made-private = 👁️ Personne d’autre que toi ne voit cette partie. { made-private-why } Pour jouer à plusieurs, va dans un message privé ou un groupe.
    .for-a-guest = 👁️ Personne d’autre que toi ne voit ce plateau. { made-private-why } Tes coups comptent quand même.
made-private-why = Discord a rendu ma réponse privée, ce qui peut venir de tes permissions ici, du mode lent ou d’AutoMod.
control-unknown = Ce bouton ne sert plus. Tape `{ $p }aide` pour voir ce que je sais faire.
prompt-expired = Cette demande a plus de { $minutes } minutes, alors je n’ai rien effacé. Refais la commande.
wait-your-turn = ✋ { $name }, trois mauvais coups de suite : celui-ci ne compte pas. Laisse jouer quelqu’un d’autre, ou attends { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    }.
unknown-game = Je ne connais pas le jeu { $quote }. Essaie { $games }.
solo-over = Cette partie est déjà terminée, ou a expiré. Pour jouer, retourne au bouton du salon ou refais ta commande.

## Files

file-empty = Il n’y a rien à lire : c’est vide.
file-not-text = Je ne trouve pas de texte dans ce fichier : c’est peut-être une image ou une archive. Envoie un fichier `.txt` ou `.csv`, ou colle son texte.
file-document = Je ne lis pas les documents Word, PDF ou semblables. Colle son texte après la commande, ou enregistre-le en `.txt`.
file-workbook = C’est un classeur. Enregistre sa feuille en `.csv`, ou colle ses cases après la commande.
file-anki = C’est un paquet Anki, que je ne peux pas ouvrir. Dans Anki, choisis Fichier > Exporter, puis le format « Notes en texte (.txt) », et envoie-moi ce fichier.
file-web-page = C’est une page web (HTML). Colle seulement son texte après la commande, ou dans un fichier `.txt`.
file-too-large = Ce fichier est trop gros : { $kibibytes } Kio au plus.
file-not-downloaded = Je n’ai pas pu télécharger ce fichier. Envoie-le de nouveau.
reply-unreadable = Je ne peux pas lire le message auquel tu réponds. Joins plutôt le fichier à ta commande.
job-too-heavy = Ce calcul demande plus de { $seconds } secondes ou trop de mémoire, ou il a échoué : je l’ai arrêté. Essaie plus petit.
job-too-many = J’ai déjà plusieurs calculs en attente pour toi. Attends leurs réponses, puis recommence.

## Trouble

channel-closed = Discord m’empêche d’écrire dans { $channel } : il n’y a donc pas de partie. Dans un fil privé, ajoute-moi en me mentionnant ; dans un salon vocal, il me faut la permission « Se connecter ».
server-only = Cela ne marche que sur un serveur où j’ai été invité.
managers-only = Il faut la permission « Gérer le serveur » pour cela.
moderators-only = Il faut la permission « Gérer les messages » sur tout le serveur pour cela.
slow-down = 🐢 Doucement ! J’ignore tes commandes pendant { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    }. Tes coups, eux, comptent toujours.
store-busy = ⚠️ { $name }, ma base de données est indisponible : rien n’a été enregistré. Réessaie dans un instant.
restarting = Je redémarre. Recommence dans une minute.
uploads-limited = ⚠️ Discord refuse les fichiers sur ce serveur pour l’instant. Redemande dans dix minutes.
unexpected-error = ⚠️ Quelque chose s’est mal passé de mon côté. Réessaie dans un instant.
