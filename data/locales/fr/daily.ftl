daily-title = Défi
daily-command = defi
daily-card-title = Défi du { $day ->
        [1] 1er
       *[other] { $day }
    } { $month }
daily-how = Le même mot et la même bombe pour tout le serveur, une fois chacun, jusqu’à minuit. Touche un bouton : ta partie reste privée.
daily-puzzle =
    .hangman = Mot du jour
    .hunt = Bombe du jour
daily-line = { $name } { $squares } **{ $points }**
daily-nobody = Personne n’a encore fini.
daily-newer-card = Il y a une carte plus récente, avec les résultats à jour : { $link }
daily-button = Défi du jour
daily-yesterday = Hier, le mot était { $word }, et la bombe en { $bomb }.
daily-result = { $squares } · { $points ->
        [one] **{ $points }** point
       *[other] **{ $points }** points
    }
daily-streak = 📅 Série de défis : { $days ->
        [one] **{ $days } jour**
       *[other] **{ $days } jours**
    } (record : { $best })
daily-tomorrow = Chut, ne dis rien aux autres ! { $next }
daily-already-tried = Tu as déjà joué ce défi. { $next }
daily-next = Nouveau défi à minuit.
daily-next-later = Le fuseau a changé : nouveau défi dans { $hours } h.
daily-ended-by-timezone = ⚠️ Minuit est déjà passé dans ce fuseau : le défi du jour est terminé, même pour les parties en cours, et le suivant est ouvert. Personne ne perd sa série.
daily-prolonged-by-timezone = ⚠️ Le défi en cours est en avance sur ce fuseau : il durera plus d’un jour, pour que personne ne le joue deux fois.
daily-no-word = Il ne reste aucun mot pour le défi : ils sont tous bannis. `{ $p }mots debannir guerre` en rétablit un.
daily-usage = Le défi n’a pas d’option : tape `{ $p }defi`. Son classement, c’est `{ $p }scores defi`.

## Help

daily-help-title = Le défi du jour
daily-help =
    `{ $p }defi` affiche la carte du jour : un mot et une bombe, les mêmes pour tout le serveur. Chacun les joue en privé, une seule fois, et peut y revenir jusqu’à minuit.

    Le mot rapporte 2 points par essai restant. La bombe, en chaud-froid, en rapporte 6 si tu la trouves au par, 2 de plus par saut gagné et 2 de moins par saut de trop (de 2 à 14). Une victoire par jour fait grandir ta série.

    `{ $p }scores defi` : le classement du défi
    `{ $p }config annonces #jeux` : la carte y arrive chaque jour à 8 h

## Slash commands

slash-daily = defi
    .about = Afficher le défi du jour : un mot et une bombe, à jouer en privé
