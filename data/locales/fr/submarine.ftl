sub-title = Advent of Code { $puzzle }
    .day1 = Advent of Code { $puzzle } : Sonar Sweep
    .day2 = Advent of Code { $puzzle } : Dive!
sub-answer = Partie { $part } : { $answer }
sub-puzzle = { $year }, jour { $day }
sub-no-such-part = Partie { $part } : le dernier jour n’en a pas, son étoile récompense toutes les autres.
sub-part-failed = Partie { $part } : je n’ai pas réussi à la résoudre.
sub-part-too-slow = Partie { $part } : je n’ai pas fini à temps. Un autre essai peut réussir.
# Each follows a warning sign, in a question or above the answers.
sub-doubt =
    .example = C’est un exemple de l’énoncé, pas une vraie entrée : ces réponses ne sont pas à soumettre.
    .size = { $size ->
            [one] { $size } octet
           *[other] { $size } octets
        }, alors que les vraies entrées en ont environ { $usual }. { sub-damaged }
    .lines = { $lines ->
            [one] { $lines } ligne
           *[other] { $lines } lignes
        }, alors que les vraies entrées en ont { $usual }. { sub-damaged }
    .line = Ligne { $line } : { $quote }. Aucune vraie entrée n’a de ligne pareille. { sub-damaged }
    .last-line = La dernière ligne finit plus tôt que les autres : { $quote }. { sub-damaged }
    .shape = Ce texte ne ressemble pas tout à fait aux vraies entrées de cette énigme. { sub-damaged }
    .spaces = Les espaces comptent dans cette énigme, et la première ligne a pu perdre ceux de son début. Les éditeurs et les outils de téléchargement les retirent souvent, ce qui fausse les réponses.
    .failed = Mon solveur a échoué sur la partie { $part }. La faute est peut-être la mienne, mais un fichier coupé ou modifié fait cela aussi, et fausse l’autre réponse.
    .short-list = Une courte liste de nombres peut venir de bien des énigmes, et j’ai pris la plus probable. Si ce n’est pas la tienne, nomme-la : `{ $p }sub 2020 jour 1`.
    .twin = Les entrées de **{ $other }** ont la même forme : vérifie l’année et le jour.
    .skipped = { $count ->
            [one] { $count } ligne illisible ignorée
           *[other] { $count } lignes illisibles ignorées
        }, ce qui peut fausser les réponses.
sub-damaged = Un fichier coupé ou modifié donne de fausses réponses.
sub-reused-file = ↩️ Sans fichier joint, j’ai repris le dernier : { $file }.
sub-reused-text = ↩️ Sans fichier joint, j’ai repris le dernier texte : { $quote }.
sub-one-line = Ce texte tient sur une ligne, et je ne sais pas s’il a perdu ses retours à la ligne. Joins le fichier, ou colle-le entre accents graves s’il est bien ainsi.
sub-final = À l’arrivée : ||position { $position }, profondeur { $aim } en partie 1 ; profondeur { $depth } et visée { $aim } en partie 2||
sub-verdict =
    .right = ✅ Partie { $part } : c’est juste !
    .high = 🔺 Partie { $part } : trop haut.
    .low = 🔻 Partie { $part } : trop bas.
    .wrong = ❌ Partie { $part } : c’est faux.
    .other = ❔ Partie { $part } : j’obtiens une autre valeur.
    .not-a-number = ❌ Partie { $part } : la réponse est un nombre entier, à écrire sans espace ni virgule.
    .other-case = 🔠 Partie { $part } : ce sont les bonnes lettres, mais pas les bonnes majuscules ou minuscules.
sub-number-split = ❔ J’ai lu deux réponses, une par partie. Si c’est un seul nombre, écris-le sans espace.
sub-name-part-2 = Si c’était ta réponse à la partie 2, redonne-la comme dans `{ $p }sub partie 2 verifier 900`.
sub-only-if-whole = Cela vaut pour le fichier tel qu’envoyé : compare sa fin avec celle du site.
sub-ends-with = se termine par { $quote }
sub-lines-offer = 🔎 **Ligne par ligne** t’aide en privé à trouver où ton programme se trompe. Attention : ses valeurs, mises ensemble, donnent la réponse.
sub-lines-button = Ligne par ligne
    .second = Ligne par ligne, partie 2
sub-lines-file = partie-{ $part }
sub-lines =
    .sum = Pour chaque ligne de ton entrée, ce fichier donne ce qu’elle ajoute à la réponse de la partie { $part }.
    .sonar-1 = Pour chaque mesure de ton entrée, ce fichier donne 1 si elle termine une hausse de la partie { $part }, et 0 sinon.
    .sonar-2 = Pour chaque mesure de ton entrée, ce fichier donne 1 si la somme de trois qu’elle termine est en hausse (partie { $part }), et 0 sinon : les trois premières donnent donc 0.
    .dive-1 = Après chaque instruction de ton entrée, ce fichier donne la position et la profondeur de la partie { $part }.
    .dive-2 = Après chaque instruction de ton entrée, ce fichier donne la position, la profondeur et la visée de la partie { $part }.
sub-lines-example = La première, { $quote }, donne `{ $value }`. Fais afficher la même chose à ton programme, et cherche la première différence.
sub-lines-failed = Je ne peux pas détailler cette entrée : une de ses lignes ne se résout pas seule, ou leurs valeurs ne font pas la réponse. Je préfère ne rien donner.
sub-lines-read = { $count ->
        [one] { $count } ligne lue
       *[other] { $count } lignes lues
    }
sub-titles-skipped = En-tête ignoré : { $titles }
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
sub-unknown-option = Je ne connais pas l’option { $quote } : les miennes sont `verifier`, `partie` et `ignorer`. Par exemple : `{ $p }sub verifier 150 900`.
sub-ambiguous-number = Je ne sais pas si { $quote } fait partie des données. Joins-les dans un fichier, ou colle-les dans un bloc de code.
sub-verify-usage = Pour vérifier, donne une ou deux réponses et joins ton fichier : `{ $p }sub verifier 150 900`, ou `{ $p }sub partie 2 verifier 900`. Un nombre s’écrit sans espace, et un texte qui en a se met entre guillemets. Pour nommer l’énigme : `{ $p }sub 2020 jour 1`.
sub-logged-out = C’est un message d’erreur d’Advent of Code, pas ton fichier d’entrée : il faut être connecté au site pour le télécharger.
sub-too-early = C’est un message d’erreur d’Advent of Code, pas ton fichier d’entrée : l’énigme n’était pas encore ouverte. Télécharge-le de nouveau.
sub-not-found = C’est une erreur 404 du site, pas ton fichier d’entrée. Vérifie l’adresse et télécharge-le de nouveau.
sub-source-code = On dirait du code source : { $quote }. Envoie les données seules, sans le programme autour. Si c’est bien une entrée, nomme son énigme : `{ $p }sub 2020 jour 1`.
sub-which = Je ne veux pas deviner. Touche ton énigme ci-dessous, ou nomme-la, par exemple : `{ $p }sub 2020 jour 1`.
sub-doubted =
    Je lis ce texte comme une entrée de **{ $puzzle }**, mais j’ai un doute.
    { $doubts }
    Si ton entrée a pu être abîmée, télécharge-la de nouveau et joins-la telle quelle. { $count ->
        [one] Sinon, je peux la résoudre quand même.
       *[other] Sinon, touche son énigme ci-dessous.
    }
sub-solve-anyway = Résoudre quand même
sub-not-yours = Ce bouton est réservé à quelqu’un d’autre. Joins ton fichier à `{ $p }sub` pour avoir tes réponses.
sub-question-expired = Je n’ai plus ce fichier : je le garde { $minutes } minutes, et pas après un redémarrage. Joins-le de nouveau à `{ $p }sub`.
sub-no-sweep = Ces nombres ne ressemblent pas à un relevé de sonar. Nomme leur énigme, par exemple : `{ $p }sub 2020 jour 1`.
sub-mix-up = Cette entrée a la forme de **{ $other }**, et non de l’énigme que tu as nommée. Si c’est le bon fichier, touche son énigme ci-dessous.
sub-broken-grid = Cette grille est coupée : sa dernière ligne a { $last } cases, et les autres { $width }. Télécharge de nouveau ton fichier.
sub-example-unsolvable = C’est un exemple de **{ $puzzle }**, ou il en a la taille. Mon solveur suit les règles des vraies entrées, et donnerait ici de fausses réponses. Joins ton vrai fichier.
sub-our-fault = Ton fichier a bien la forme de **{ $puzzle }**, mais mon solveur a échoué dessus. La faute est de mon côté. S’il a pu être coupé ou retouché, essaie quand même de le télécharger de nouveau.
sub-check-unread = Tu voulais vérifier des réponses, alors je ne montre pas les miennes. Redonne les tiennes : `{ $p }sub verifier 150 900`. Pour voir les miennes, joins ton fichier à `{ $p }sub`, sans option.
sub-unreadable = Je n’arrive pas à lire cette entrée comme celle de **{ $puzzle }**. Vérifie l’année, le jour, et que c’est ton fichier entier, tel que le site le donne.
sub-gave-up = Le solveur a planté ou dépassé { $seconds } secondes, alors je l’ai arrêté. Vérifie l’année, le jour, et que c’est ton fichier entier.
sub-needs-newer-python = C’est **{ $puzzle }**. Pour la résoudre, il faut que la personne qui m’héberge passe à Python 3.12 ou plus récent.
sub-year-unsolved = Je ne résous aucune énigme de { $year } : je m’en tiens aux éditions terminées, jusqu’à { $last }.
sub-no-library = C’est **{ $puzzle }**, mais la bibliothèque `advent-of-code`, qui la résout, n’est pas disponible sur ma machine.
sub-far-too-large = Ce fichier dépasse 1 Mio : aucune vraie entrée n’est aussi grosse.
sub-no-such-puzzle = Advent of Code commence en 2015. Ses jours vont de 1 à 25, et de 1 à 12 en 2025. Par exemple : `{ $p }sub 2020 jour 1`.
sub-nothing-there = Ce message n’a ni fichier ni texte d’entrée. Choisis celui qui porte le fichier.
sub-other-puzzle = Je ne reconnais pas cette entrée, qui commence par { $quote }. Nomme son énigme, par exemple : `{ $p }sub 2020 jour 1`.
sub-number-list = La ligne { $quote } aligne des nombres séparés par des virgules, alors que le jour 1 en a un par ligne. Pour une autre énigme, nomme-la : `{ $p }sub 2020 jour 1`.
sub-nothing-read = Je n’y trouve aucune ligne lisible. J’attends des instructions comme `forward 5`, ou un nombre par ligne.
sub-too-many-skipped = Plus de { $most } lignes sont illisibles : ce n’est sans doute pas le bon fichier.
sub-one-number = Il n’y a qu’un nombre. Si c’est une réponse, joins ton fichier à `{ $p }sub verifier 150`. Si c’est une entrée, nomme son énigme, comme dans `{ $p }sub 2020 jour 1`.

line-advice = Corrige-la, ou tape `{ $p }sub ignorer` pour que je la saute.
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
    Joins ton fichier d’entrée à `{ $p }sub` : je donne les réponses sous spoiler. Je reconnais l’énigme tout seul. En cas de doute, je demande avant de répondre.

    `{ $p }sub 2020 jour 1` : nomme l’énigme ; un fichier `2020_day01.txt` le fait aussi
    `{ $p }sub partie 1` : ne donne que cette partie
    `{ $p }sub verifier 150 900` : juste, faux, trop haut ou trop bas, sans rien dévoiler
    `{ $p }sub partie 2 verifier 900` : vérifie une seule partie ; si c’est faux, **Ligne par ligne** aide souvent à trouver pourquoi
    `{ $p }sub forward 5 down 5 forward 8` : le texte collé marche aussi{ by-reply }
    `{ $p }sub ignorer` : saute les lignes illisibles des jours 1 et 2 de 2021

    `/sub`, et **Résoudre** dans le menu d’un message, répondent en privé. { $chat ->
        [no] Jusqu’à 10 Mio.
       *[yes] Jusqu’à 5 fichiers et 10 Mio par message.
    } Je n’enregistre aucune entrée.
sub-reach = Je résous les énigmes de 2015, jour 1 à { $last }.
sub-reach-without-library = Sur cette machine, je ne résous que les jours 1 et 2 de 2021, et le jour 21 de 2024.

## Slash commands

slash-sub = sub
    .about = Résoudre une énigme d’Advent of Code, ou vérifier tes réponses
    .file = fichier
    .file-about = Ton fichier d’entrée (input)
    .text = texte
    .text-about = Le texte de ton fichier d’entrée
    .skip = ignorer
    .skip-about = Sauter les lignes illisibles
    .check_1 = verifier_1
    .check_1-about = Ta réponse à la partie 1, à vérifier sans rien dévoiler
    .check_2 = verifier_2
    .check_2-about = Ta réponse à la partie 2, à vérifier sans rien dévoiler
    .year = annee
    .year-about = L’année de l’énigme, si je ne la reconnais pas
    .day = jour
    .day-about = Le jour de l’énigme, si je ne la reconnais pas
    .public = public
    .public-about = Répondre devant tout le salon
menu-solve = Résoudre
slash-examples-submarine =
    sub 2020 jour 1 → sub annee:2020 jour:1
    sub forward 5 down 5 forward 8 → sub texte:forward 5 down 5 forward 8
    sub partie 1 → sub texte:partie 1
    sub ignorer → sub ignorer:True
    sub partie 2 verifier 900 → sub verifier_2:900
    sub verifier 150 900 → sub verifier_1:150 verifier_2:900
    sub verifier 150 → sub verifier_1:150
sub-answers-or-input = Si c’est ta réponse pour ton dernier fichier, écris-la comme dans `{ $p }sub verifier 150`. Si c’est une nouvelle entrée, mets-la entre accents graves.
