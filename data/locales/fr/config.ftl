config-title = Réglages du serveur
config-title-changed = Réglages enregistrés
config-example = { $chat ->
        [no] `/config { $name }:{ $value }`
       *[yes] `{ $p }config { $name } { $value }`
    }
config-unknown = Je ne connais pas le réglage { $quote }. Choisis { $names }. Par exemple : { $example }.
config-bad-value = { $problem } Par exemple : { $example }.

## Settings

# A setting's line is given its $value.
setting-language = langue
    .about = La langue des messages et des mots
    .example = en
    .line = Langue : **français**
    .bad = Je parle `fr` et `en`.
setting-language-choice =
    .fr = français
    .en = English
setting-prefix = prefixe
    .about = Ce qui précède les commandes tapées
    .example = ?
    .line = Préfixe : `{ $value }`{ $chat ->
            [no] , qui ne sert pas : je ne lis pas les messages
           *[yes] { "" }
        }
    .bad = Un préfixe a de 1 à 5 caractères, sans espace ni accent grave, et ne commence pas par `/`, `<`, `@` ou `#`.
setting-timezone = fuseau
    .about = Le fuseau horaire du défi, des annonces et des classements
    .example = America/Toronto
    .line = Fuseau horaire : `{ $value }`
    .bad = Je ne connais pas ce fuseau horaire.
timezone-is-fixed = ⚠️ Ce fuseau n’a pas d’heure d’été. Si ta région en a une, donne plutôt une ville, comme `America/Toronto` ou `America/Denver`.

## Help

admin-help-title = Les réglages du serveur
admin-help =
    Il faut la permission « Gérer le serveur ». `{ $p }config` affiche tous les réglages. Vois aussi `{ $p }aide mots` et `{ $p }aide exclure`.
config-help-line = { $example } · { $about }

## Slash commands

slash-config = config
    .about = Afficher ou changer les réglages du serveur
