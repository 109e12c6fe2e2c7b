replay-title = Coup par coup
replay-line = #{ $number } { $name } : { $remark }
replay-no-moves = Personne n’a joué dans cette partie.
replay-nothing = Aucune partie à revoir ici. Une partie en cours reste secrète, comme un mot choisi que personne n’a cherché.
replay-damaged = Ce fichier est abîmé, ou ce n’est pas une partie de Récré. Joins le fichier `.json` que donne `{ $p }revoir`.
replay-newer = Ce fichier vient d’une version plus récente de Récré : je ne sais pas le lire.
replay-impossible = Ce fichier décrit une partie impossible : il a sans doute été modifié.
replay-impossible-move = Ce fichier décrit une partie impossible : son coup n° { $number } ne respecte pas les règles.
replay-unreadable = La dernière partie de ce salon est illisible : je ne peux pas la montrer.
replay-file-withheld = Je ne joins pas le fichier de cette partie : il contient un mot banni.

## Slash commands

slash-replay = revoir
    .about = Revoir la dernière partie, face aux choix du solveur
    .game = jeu
    .game-about = Le jeu à revoir
    .file = fichier
    .file-about = Le fichier d’une partie
slash-examples-review =
    revoir batman → revoir jeu:Batman
    revoir pendu → revoir jeu:Pendu
