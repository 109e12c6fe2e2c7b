forget-prompt = { $name }, veux-tu effacer tes scores, tes parties privées, celles de nos messages privés et celles de tes mots secrets, et retirer ton nom de tes coups, sur tous les serveurs ? C’est définitif. { $chat ->
        [no] Clique ci-dessous.
       *[yes] Clique ci-dessous, ou tape `{ $p }oublie-moi confirmer`.
    }
forget-button = Tout effacer
forget-only-oneself = `{ $p }oublie-moi` se tape seul, et n’efface que tes propres données. Pour les points d’un autre membre, il faut la permission « Gérer le serveur » : `{ $p }scores effacer`, suivi de son nom.
forget-not-yours = Ce bouton est réservé à quelqu’un d’autre. Tape `{ $p }oublie-moi` pour avoir le tien.
forget-done = C’est fait : tes scores et tes mots secrets sont effacés, et tes coups sont devenus anonymes. Mes anciens messages, eux, restent tels quels.
forget-later = Ma base de données est indisponible. Ta demande est enregistrée : je finirai l’effacement dès que possible.

## Slash commands

slash-forget = oublie-moi
    .about = Effacer tes scores et rendre tes coups anonymes, partout
