words-title = Listes de mots
words-usage = Choisis `ajouter`, `retirer`, `bannir` ou `debannir`, avec des mots ou un fichier joint, ou bien `liste`, `vider` ou `bilan`. Par exemple : `{ $p }mots ajouter liste:volcans magma cratère`.
list-unknown = Il n’y a pas de liste { $quote } ici. `{ $p }mots liste` montre celles qui existent.
words-which-list = `{ $name }` est aussi le nom d’une liste, alors je n’ai rien changé. Dis-moi laquelle tu veux : écris `liste:{ $name }`, ou bien `liste:serveur` si c’est un mot.
list-name-taken = Le nom { $quote } est déjà une option des jeux. Choisis-en un autre : `{ $p }mots ajouter liste:volcans magma cratère`.
list-name-bad = Un nom de liste a de 2 à { $most } lettres, chiffres ou traits d’union, et n’est pas un nombre. Par exemple : `{ $p }mots ajouter liste:volcans magma cratère`.
list-name-banned = Ce nom contient un mot banni. Choisis-en un autre : `{ $p }mots ajouter liste:volcans magma cratère`.
lists-too-many = Ce serveur a déjà { $most } listes, et c’est la limite. Libères-en une avec `{ $p }mots vider`.
bans-have-no-list = Un mot est banni pour tout le serveur, pas pour une liste. Par exemple : `{ $p }mots bannir guerre`.
bans-too-many = Un serveur bannit { $most } mots au plus. Je n’ai rien changé.
words-bad-column = Donne le numéro de la colonne des mots, comme `colonne:2`, ou bien `colonne:toutes`.
words-no-such-column = Il n’y a pas de colonne { $column } : j’en vois { $columns }. Je n’ai rien changé.
words-too-many = Un serveur a { $most } mots au plus, toutes listes comprises, et cela dépasserait la limite. Je n’ai rien changé.
words-too-large = C’est trop gros : je lis { $mebibytes } Mio au plus par message. Je n’ai rien changé.
words-not-a-list = Ce fichier ne ressemble pas à une liste de mots. Mets un mot par ligne. Je n’ai rien changé.
words-none = Je n’y trouve aucun mot : c’est vide, ou il n’y a qu’un en-tête.

## Edits

words-done =
    .add = { $count ->
            [0] Aucun mot ajouté.
            [one] 📥 { $count } mot ajouté.
           *[other] 📥 { $count } mots ajoutés.
        }
    .remove = { $count ->
            [0] Aucun mot retiré.
            [one] ✅ { $count } mot retiré.
           *[other] ✅ { $count } mots retirés.
        }
    .ban = { $count ->
            [0] Aucun mot banni.
            [one] ✅ { $count } mot banni.
           *[other] ✅ { $count } mots bannis.
        }
    .unban = { $count ->
            [0] Aucun mot rétabli.
            [one] ✅ { $count } mot rétabli.
           *[other] ✅ { $count } mots rétablis.
        }
list-command = { $chat ->
        [no] `/pendu liste:{ $name }`
       *[yes] `{ $p }pendu { $name }`
    }
words-created = 🆕 J’ai créé la liste `{ $name }`.
words-other-lists = Ce serveur a aussi { $others }. Si ces mots étaient pour l’une d’elles, touche **Annuler** et renvoie-les avec son nom, comme `liste:{ $name }`.
words-play-it = Pour jouer : { list-command }
words-unchanged =
    .add = Déjà dans la liste : { $count }.
    .remove = Pas dans la liste `{ $name }` : { $count }. (Pour une autre liste, ajoute `liste:` et son nom. Un mot du dictionnaire s’écarte avec `{ $p }mots bannir`.)
    .ban = Déjà parmi les mots bannis : { $count }.
    .unban = Pas parmi les mots bannis : { $count }.
words-remark =
    .cut = ✂️ Mots coupés : { $count }.
    .clue_cut = ✂️ Indices coupés, car trop longs ou à cheval sur deux cases : { $count }.
    .several_lines = Cases sur plusieurs lignes, parfois à cause d’un guillemet isolé : { $count }.
    .no_text = Cases non lues, que le tableur a changées en VRAI, en FAUX ou en date (mets une apostrophe devant) : { $count }.
    .note = Numéros et notes retirés du mot : { $count }.
    .no_clue = Mots sans indice : { $count }.
    .left_out = Lignes sans indice, laissées de côté : { $count }.
    .repeated = En double, et gardés une seule fois : { $count }.
    .above = Titres et en-têtes, non lus : { $count }.
    .sheet = Autres feuilles, non lues : { $count }.
    .accents = Mots dont les accents sont à vérifier, car le fichier n’est pas en UTF-8 : { $count }.
    .taken_for_a_clue = Pris pour des indices, et donc laissés de côté : { $count }.
words-remark-reason =
    .cut = Mot coupé.
    .clue_cut = Indice coupé.
    .several_lines = Case sur plusieurs lignes.
    .no_text = Case sans texte.
    .note = Note retirée.
    .no_clue = Mot sans indice.
    .left_out = Ligne sans indice, laissée de côté.
    .repeated = En double.
    .above = Titre ou en-tête.
    .sheet = Feuille non lue.
    .accents = Accents à vérifier.
    .taken_for_a_clue = Pris pour un indice.
words-remarks-file = remarques
    .heading = texte;raison
words-updated = ✏️ Mis à jour : { $count }.
words-ambiguous = Laissés de côté, car plusieurs mots de la liste s’écrivent ainsi aux accents près : { $count }.
words-added-banned = Bannis, qui ne seront donc pas tirés : { $count }.
bans-spare-challenge = Un défi du jour déjà tiré garde son mot, quel qu’il soit.
bans-phrase-hint = Chaque mot est banni seul. Pour une expression, mets-la entre guillemets.
words-typed = Ton texte
words-see-details = **Voir la lecture** te montre en privé ce que j’ai compris.
    -# { words-file-is-public }
words-file-is-public = Tout le salon peut ouvrir ton fichier tant qu’il y est. Avec `/mots`, personne ne le voit.
words-details = Voir la lecture
words-undo = Annuler
words-source-gone = Je n’ai plus ce texte : je le garde { $minutes } minutes, et pas après un redémarrage. Ce qui a été importé reste. Pour le relire, envoie-le de nouveau.
list-undone = ↩️ C’est annulé : tout est comme avant pour la liste `{ $name }`.
list-creation-undone = ↩️ C’est annulé : la liste `{ $name }` est effacée, avec son bilan.
list-undo-too-late = Je ne peux plus revenir là-dessus : la liste a changé depuis, ou plus de { $minutes } minutes ont passé. `{ $p }mots retirer` enlève des mots sans toucher au bilan.
words-form = Ajouter des mots
    .label = Un mot par ligne, avec ou sans indice
    .example = magma : roche fondue
words-in-file = { $quote } : { $why }
workbook-unreadable = Je n’arrive pas à ouvrir ce classeur : il est abîmé ou protégé, ou ce n’en est pas un. Enregistre sa feuille en `.csv`, ou colle ses cases.
workbook-far-cell = La case { $cell } de ce classeur est remplie, très loin des autres, ce qui m’empêche de le lire. Efface-la, puis renvoie-le. Je n’ai rien changé.
workbook-bad-date = Sur la feuille { $quote }, la ligne { $row } contient une date ou une durée impossible. Mets sa case au format Texte, puis renvoie le classeur. Je n’ai rien changé.
word-only-article = Il n’en resterait qu’un article.
words-refused = 🚫 { $count ->
        [one] { $count } mot refusé
       *[other] { $count } mots refusés
    }.
word-missing = Sur ces lignes, la case du mot est vide.
word-is-heading = Ces lignes répètent l’en-tête.
list-clear-prompt = Vider la liste `{ $name }` ? Ses mots, leurs indices et son bilan seront effacés pour de bon.
list-clear-button = Vider la liste
list-cleared = C’est fait : la liste est vidée.

## The screen

screen-title = Aperçu de la liste
screen-invitation = 📄 { $source } : rien n’est encore ajouté. Un gestionnaire doit vérifier en privé comment je le lis.
screen-open = Ouvrir l’aperçu
screen-summary = { $source } : { $count ->
        [0] aucun mot
        [one] **{ $count }** mot
       *[other] **{ $count }** mots
    } pour `{ $name }`. Corrige avec les menus, puis touche **Ajouter**.
screen-check-accents = Les accents sont-ils justes ? Sinon, change le dernier menu.
screen-add = Ajouter
screen-slashes =
    .join = Souder les /
    .split = Couper aux /
screen-no-clue =
    .leave-out = Écarter les sans-indice
    .keep = Garder les sans-indice
screen-remarks = Tout le détail
    .file = Voici tout ce qui ne serait pas ajouté tel quel.
screen-sheet = Feuille : { $name }
    .every = Toutes les feuilles
screen-separator =
    .anki = Export d’Anki
    .json = JSON : ses listes
    .json_keys = JSON : une ligne par clé
    .tab = Séparateur : tabulation
    .pipe = Séparateur : barre |
    .semicolon = Séparateur : point-virgule
    .colon = Séparateur : deux-points
    .mark = Séparateur : deux-points, =, flèche ou tiret
    .comma = Séparateur : virgule
    .gap = Séparateur : plusieurs espaces
    .brackets = L’indice est entre parenthèses
    .dash = Séparateur : chaque tiret
    .slash = Séparateur : barre oblique /
    .space = Séparateur : chaque espace
    .first_space = Séparateur : la première espace
    .cards = Cartes à la suite, comme dans Quizlet
    .next_line = L’indice est à la ligne suivante
    .none = Pas de séparateur : un mot par ligne
screen-first-row = Lire dès la ligne { $number }
screen-words = Mots : colonne { $number }
    .every = Mots : toutes les colonnes
screen-clues = Indices : colonne { $number }
    .none = Pas d’indices
screen-encoding =
    .cp1252 = Accents : Windows
    .mac_roman = Accents : Mac
    .cp850 = Accents : MS-DOS
    .cp1250 = Accents : Europe centrale
    .cp1251 = Lettres cyrilliques
screen-page =
    .before = ◀ Ce choix affiche aussi les précédentes
    .after = ▶ Ce choix affiche aussi les suivantes

## Reports

lists-none = Ce serveur n’a aucune liste. Commences-en une : `{ $p }mots ajouter licence cartable`.
list-line = `{ $name }` : { $count ->
        [one] **{ $count }** mot jouable
       *[other] **{ $count }** mots jouables
    }
list-too-long = { $count } de plus de { $longest } lettres (`{ $p }config longueur 25`)
list-banned = { $count ->
        [one] { $count } banni
       *[other] { $count } bannis
    }
list-unranked = sans points (moins de 50 mots)
lists-ask-one = Pour les mots d’une liste : { $chat ->
        [no] `/mots action:liste liste:{ $name }`
       *[yes] `{ $p }mots liste { $name }`
    }
bans-count = { $count ->
        [one] { $count } mot banni sur ce serveur.
       *[other] { $count } mots bannis sur ce serveur.
    }
list-words-button = Voir les mots : { $name }
list-words = `{ $name }`, { $count ->
        [one] { $count } mot
       *[other] { $count } mots
    }. `{ $p }mots ajouter` relit tel quel le classeur, comme le CSV.
list-words-more = La suite, à importer dans un autre message.

## Help

words-help-title = Les listes de mots
words-help =
    Il faut la permission « Gérer le serveur ».

    `{ $p }mots ajouter liste:volcans magma cratère` : remplit une liste ; sans `liste:`, c’est la liste `serveur`
    Tu peux joindre un fichier (Excel, CSV, Anki, texte), ou écrire `mot : indice` sur chaque ligne. Mal lu ? Touche **Annuler**, puis **Ouvrir l’aperçu**.
    `{ $p }pendu volcans` la joue ; avec `solo`, chacun s’entraîne jusqu’à la savoir.
    `{ $p }mots liste` : les listes, et leurs mots en privé
    `{ $p }mots bilan volcans` : les mots difficiles et les résultats de chacun
    `{ $p }mots retirer licence`, `{ $p }mots vider volcans` : enlève un mot, ou tout
    `{ $p }mots bannir guerre`, `{ $p }mots debannir guerre` : écarte ou rétablit un mot

## Settings

setting-longest_word = longueur
    .about = Le nombre maximal de lettres d’un mot choisi ou du serveur
    .example = 12
    .line = Longueur : **{ $value } lettres** au plus pour un mot choisi ou d’une liste
    .bad = La longueur va de 3 à 25 lettres.

## Slash commands

slash-words = mots
    .about = Gérer les mots du serveur
    .action = action
    .action-about = Que faire
    .words = mots
    .words-about = Les mots, séparés par des virgules ; sans mots ni fichier, un formulaire s’ouvre
    .file = fichier
    .file-about = Un classeur, ou un fichier texte ou CSV
    .list_name = liste
    .list_name-about = Le nom de la liste (« serveur » par défaut)
    .column = colonne
    .column-about = Le numéro de la colonne des mots, ou « toutes »
words-choice =
    .add = ajouter
    .remove = retirer
    .ban = bannir
    .unban = débannir
    .list = liste
    .clear = vider
    .report = bilan
slash-examples-words =
    config longueur 25 → config longueur:25
    mots ajouter licence cartable → mots action:ajouter mots:licence cartable
    mots ajouter liste:volcans magma cratère → mots action:ajouter liste:volcans mots:magma cratère
    mots ajouter → mots action:ajouter
    mots bannir guerre → mots action:bannir mots:guerre
    mots bannir → mots action:bannir
    mots bilan volcans → mots action:bilan liste:volcans
    mots debannir guerre → mots action:débannir mots:guerre
    mots debannir → mots action:débannir
    mots liste → mots action:liste
    mots retirer licence → mots action:retirer mots:licence
    mots retirer → mots action:retirer
    mots vider volcans → mots action:vider liste:volcans
    mots vider → mots action:vider
