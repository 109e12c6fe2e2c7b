daily-title = Défi
daily-command = defi
daily-card-title = Défi du { $day ->
        [1] 1er
       *[other] { $day }
    } { $month }
daily-how = Le **Mot du jour** et la **Bombe du jour** sont les mêmes pour tous. Joue-les en privé avant minuit.
daily-puzzle =
    .hangman = Mot du jour
    .hunt = Bombe du jour
daily-line = { $name } { $squares } **{ $points }**
daily-button = Défi du jour
daily-winners = 👑 Victoire de { $names }, avec { $points } points{ $count ->
        [one] { "" }
       *[other] { " " }à égalité
    } !
daily-players = { $count ->
        [one] Une personne a joué hier.
       *[other] { $count } personnes ont joué hier.
    }
daily-yesterday = 💣 { $bomb } et 🪢 { $word } étaient les réponses d’hier.
daily-server-streak = 🔥 Série du serveur : { $days ->
        [one] **{ $days } jour**
       *[other] **{ $days } jours**
    }
daily-result = { $squares } · { $points ->
        [one] **{ $points }** point
       *[other] **{ $points }** points
    }
daily-streak = 📅 Série de défis : { $days ->
        [one] **{ $days } jour**
       *[other] **{ $days } jours**
    } (record : { $best })
daily-cleared = Tes points ont été effacés pendant cette partie, alors elle n’en rapporte pas.
daily-tomorrow = Chut, ne dis rien aux autres ! { $next }
daily-day-over = 🌙 Cette journée est finie. Le nouveau défi t’attend : touche un bouton de la carte, ou tape `{ $p }defi`.
daily-already-tried = Tu as déjà joué ce défi. { $next }
daily-next = Nouveau défi à minuit.
daily-next-later = Le fuseau a changé : nouveau défi dans { $hours } h.
daily-ended-by-timezone = ⚠️ Minuit est déjà passé dans ce fuseau : le défi du jour est terminé, même pour les parties en cours, et le suivant est ouvert. Personne ne perd sa série.
daily-prolonged-by-timezone = ⚠️ Le défi en cours est en avance sur ce fuseau : il durera plus d’un jour, pour que personne ne le joue deux fois.
daily-no-word = Il ne reste aucun mot pour le défi : ils sont tous bannis. `{ $p }mots debannir guerre` en rétablit un.
daily-usage = Le défi n’a pas d’option : tape `{ $p }defi`. Son classement, c’est `{ $p }scores defi`.

## Reminders

reminder-button = Me rappeler
reminder-on = 🔔 C’est noté. Les jours où tu n’as pas fait le défi de { $link }, je t’écris ici à { $hour } h, heure du serveur.
reminder-sent = 🔔 C’est noté : je t’ai écrit en privé.
reminder-closed = Je ne peux pas t’écrire, car tes messages privés sont fermés. Autorise-les dans les paramètres de confidentialité de ce serveur, puis touche de nouveau **Me rappeler**.
reminder-failed = Discord ne me laisse pas t’écrire pour l’instant, alors tu n’as pas de rappel. Réessaie dans quelques minutes.
reminder = 🔔 Le défi du jour t’attend jusqu’à minuit dans { $link }
reminder-streak = { $days ->
        [one] Gagne pour prolonger ta série de **{ $days } jour** !
       *[other] Gagne pour prolonger ta série de **{ $days } jours** !
    }
reminder-last = Si tu ne joues pas, ce rappel sera le dernier.
reminder-stop = Arrêter les rappels
reminder-off = 🔕 Je ne t’enverrai plus de rappel pour ce serveur.

## Help

daily-help-title = Le défi du jour
daily-help =
    `{ $p }defi` affiche la carte du jour : un mot et une bombe, les mêmes pour tout le serveur. Chacun les joue en privé, une seule fois, et peut y revenir jusqu’à minuit.

    Le mot rapporte 2 points par essai restant. La bombe, en chaud-froid, en rapporte 6 si tu la trouves au par, 2 de plus par saut gagné et 2 de moins par saut de trop (de 2 à 14). Une victoire par jour fait grandir ta série. Après une partie, **Me rappeler** te vaut un message à 20 h les jours où tu n’as pas joué.

    `{ $p }scores defi` : le classement du défi
    `{ $p }config annonces #jeux` : la carte y arrive chaque jour à 8 h

## Slash commands

slash-daily = defi
    .about = Afficher le défi du jour : un mot et une bombe, à jouer en privé
