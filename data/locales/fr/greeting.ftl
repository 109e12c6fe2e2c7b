greeting = 👋 Bonjour, je suis Récré ! Touchez un jeu pour commencer, ou tapez `{ $p }aide`. Les deux derniers boutons sont pour ceux qui gèrent le serveur.
greeting-language = Passer en français
    .done = Ce serveur joue maintenant en français.
greeting-announce = Défi chaque matin
    .done = Je publierai le défi du jour ici chaque matin à { $hour } h ({ $zone }). `{ $p }config` change le fuseau, ou coupe ces annonces.
