sub-title =
    .day1 = Advent of Code 2021, jour 1 : Sonar Sweep
    .day2 = Advent of Code 2021, jour 2 : Dive!
sub-answer = Partie { $part } : { $answer }
sub-final = À l’arrivée : ||position { $position }, profondeur { $aim } en partie 1 ; profondeur { $depth } et visée { $aim } en partie 2||
sub-verdict =
    .right = ✅ Partie { $part } : c’est juste !
    .high = 🔺 Partie { $part } : trop haut.
    .low = 🔻 Partie { $part } : trop bas.
sub-lines-read = { $count ->
        [one] { $count } ligne lue
       *[other] { $count } lignes lues
    }
sub-titles-skipped = En-tête ignoré : { $titles }
sub-skipped = ⚠️ { $count ->
        [one] { $count } ligne illisible ignorée
       *[other] { $count } lignes illisibles ignorées
    }, ce qui peut fausser les réponses :
sub-skipped-line = ligne { $line } : { $quote }
sub-alt =
    .day1 = Le fond marin, mesure après mesure, la profondeur vers le bas.
    .day2 = Le trajet du sous-marin dans chaque partie : la position vers la droite, la profondeur vers le bas.

# The chart's font has no accents.
chart =
    .depth = profondeur
    .position = position
    .reading = mesure
    .floor = Fond marin
chart-part = Partie { $part }

## Refusals

sub-refused = 🚫 Pas de réponse pour ce texte.
sub-refused-file = 🚫 Pas de réponse pour { $file }.
sub-no-input = Joins ton fichier à `{ $p }sub`, ou colle son texte : `{ $p }sub forward 5 down 5 forward 8`{ by-reply }.
by-reply = { $chat ->
        [no] { "" }
       *[yes] { " " }; tu peux aussi répondre à un message qui le contient
    }
sub-too-many-files = Je lis { $most } fichiers au plus par message.
sub-too-large = C’est trop gros : je lis { $mebibytes } Mio au plus par message. Un vrai fichier d’entrée pèse environ 8 Kio.
sub-unknown-option = Je ne connais pas l’option { $quote }. Essaie `{ $p }sub ignorer` ou `{ $p }sub verifier 150 900`.
sub-ambiguous-number = Je ne sais pas si { $quote } fait partie des données. Joins-les dans un fichier, ou colle-les dans un bloc de code.
sub-verify-usage = Pour vérifier, donne une ou deux réponses, en chiffres et sans espace, et joins ton fichier. Par exemple : `{ $p }sub verifier 150 900`.
sub-logged-out = C’est un message d’erreur d’Advent of Code, pas ton fichier d’entrée : il faut être connecté au site pour le télécharger.
sub-too-early = C’est un message d’erreur d’Advent of Code, pas ton fichier d’entrée : l’énigme n’était pas encore ouverte. Télécharge-le de nouveau.
sub-not-found = C’est une erreur 404 du site, pas ton fichier d’entrée. Vérifie l’adresse et télécharge-le de nouveau.
sub-source-code = On dirait du code source : { $quote }. Envoie les données seules, sans le programme autour.
sub-other-puzzle = On dirait l’entrée d’une autre énigme : elle commence par { $quote }. Je résous le jour 1 (un nombre par ligne) et le jour 2 (`forward 5`) de 2021.
sub-number-list = La ligne { $quote } aligne des nombres séparés par des virgules : c’est sans doute une autre énigme. Le jour 1 a un seul nombre par ligne.
sub-nothing-read = Je n’y trouve aucune ligne lisible. J’attends des instructions comme `forward 5`, ou un nombre par ligne.
sub-too-many-skipped = Plus de { $most } lignes sont illisibles : ce n’est sans doute pas le bon fichier.
sub-one-number = Il n’y a qu’un nombre, donc rien à comparer. Pour contrôler une réponse, joins ton fichier à `{ $p }sub verifier 150`.

line-advice = Corrige-la, ou saute-la avec `{ $p }sub ignorer`.
line-misspelt = Ligne { $line } : { $quote }. L’instruction est mal écrite : tu voulais sans doute dire `{ $order }`, comme dans `{ $fix }`. { line-advice }
line-no-value = Ligne { $line } : { $quote }. Il manque la valeur, comme dans `{ $fix }` ; le fichier est peut-être coupé. { line-advice }
line-cut = Ligne { $line } : { $quote }. Le fichier semble coupé au milieu d’une instruction comme `{ $fix }` : télécharge-le de nouveau.
line-fraction = Ligne { $line } : { $quote }. La valeur doit être un nombre entier, sans virgule ni point. { line-advice }
line-too-many-digits = Ligne { $line } : { $quote }. Une valeur a { $most } chiffres au plus. { line-advice }
line-number-list = Ligne { $line } : { $quote }. Ces nombres sont séparés par des virgules, or il en faut un seul par ligne. { line-advice }
line-mixed = Ligne { $line } : { $quote }. Cette ligne n’a pas la forme des autres : des instructions et des nombres seuls sont mélangés. { line-advice }
line-too-long = Ligne { $line } : { $quote }. Cette ligne est bien trop longue : il faut une instruction ou un nombre par ligne.
line-unreadable = Ligne { $line } : { $quote }. J’attends une instruction et sa valeur, comme `{ $fix }`, ou un nombre seul pour le jour 1. { line-advice }

## Help

submarine-help-title = Le sous-marin d’Advent of Code
submarine-help =
    Joins ton fichier d’entrée d’Advent of Code 2021 à `{ $p }sub` : jour 2 (`forward 5`, `down 3`, `up 1`) ou jour 1 (un nombre par ligne). Je donne les deux réponses sous spoiler, avec le tracé de la plongée.

    `{ $p }sub forward 5 down 5 forward 8` : le texte collé marche aussi{ by-reply }
    `{ $p }sub verifier 150 900` : juste, trop haut ou trop bas, sans rien dévoiler
    `{ $p }sub ignorer` : saute les lignes illisibles au lieu de refuser

    Jusqu’à 5 fichiers et 10 Mio par message. Je ne garde rien.
