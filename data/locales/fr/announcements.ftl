setting-announcements = annonces
    .about = Le salon où annoncer le défi du jour à 8 h, ou « non »
    .example = #jeux
    .line = Annonces : { $value }
    .bad = Donne un seul salon de ce serveur, par sa mention ou par un nom qui n’est qu’à lui, ou bien `non` pour couper les annonces. Un forum ne prend pas de message : donne un de ses fils. Je ne connais pas le nom d’un salon où il me manque « Voir le salon ».
announcements-on = { $channel }, à 8 h
announcements-off = **non**
announcements-stuck = ⚠️ Je ne peux pas écrire dans le salon des annonces : il a disparu, ou il me manque « Voir le salon » ou « Envoyer des messages ».
slash-examples-announcements =
    config annonces #jeux → config annonces:#jeux
