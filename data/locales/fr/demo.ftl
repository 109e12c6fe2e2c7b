demo-intro =
    Démo de Récré : un serveur simulé, sans jeton ni réseau. Tu es alice.
    Essaie `{ $p }pendu` puis `e`, `{ $p }batman 40 60 14` puis `20 30`, `{ $p }solve` ou `{ $p }aide`.
    Avec `bob: e`, un autre membre parle. Avec `{ $p }sub < input.txt`, tu joins un fichier.
    Avec `[Indice]` ou `[E]`, tu cliques sur un bouton. Ctrl-C pour quitter.
demo-web =
    Démo de Récré : un serveur simulé, sans jeton ni réseau.
    Ouvre { $url }
    Tape { $p }pendu, { $p }batman ou { $p }aide. Ctrl-C pour quitter.
    Un menu permet de passer entre cinq membres. Seule alice gère le serveur.
demo-no-file = Impossible de lire { $file } : { $cause }.
demo-no-button = Aucun bouton ne porte ce nom.
demo-form = Ce bouton ouvre un formulaire. Écris ta réponse juste après : [{ $label }] réponse
demo-private = (réponse privée)
demo-refused = Discord refuserait ce message : { $cause }
