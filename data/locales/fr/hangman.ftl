hangman-title = Pendu
hangman-command = pendu
hangman-no-round = Aucun pendu n’est en cours ici. Lances-en un avec `{ $p }pendu`.

# One word for each of the seven misses.
gallows-phrase = LA POTENCE EST PROCHE… VOUS ÊTES… PENDU

tier =
    .easy = facile
    .medium = moyen
    .hard = difficile
theme =
    .animals = animaux
    .food = nourriture
    .nature = nature
    .sports = sport
    .body = corps
    .jobs = métiers
    .house = maison
    .transport = transports
    .arts = arts
    .computing = informatique
themes = `{ theme.animals }`, `{ theme.food }`, `{ theme.nature }`, `{ theme.sports }`, `{ theme.body }`, `{ theme.jobs }`, `{ theme.house }`, `{ theme.transport }`, `{ theme.arts }`, `{ theme.computing }`
hangman-mode =
    .server = mots du serveur
    .secret = mot secret
    .evil = diabolique

## The board

word-class =
    .noun = Nom
    .adjective = Adjectif
    .verb = Verbe
hangman-status = { $letters } lettres · { $tries ->
        [0] plus aucun essai
        [one] **dernier essai**
       *[other] **{ $tries }** essais restants
    }
hangman-missed = Raté : { $missed }
hangman-how = Tout le monde joue : { $chat ->
        [no] touche une lettre ci-dessous.
       *[yes] touche ou tape une lettre.
    }
hangman-bare-words = Un mauvais mot ne compte que s’il colle au plateau, avec deux cases dévoilées. `{ $p }propose` compte toujours.
hangman-managers-see = Les responsables du serveur verront ton résultat.
hangman-clue = 💬 { $clue }
hangman-other-language = 🇬🇧 Ce mot est anglais : il a été tiré avant le changement de langue.
hangman-how-private = Cette partie n’est qu’à toi : touche une lettre.
hangman-chosen-by = 🤫 Mot choisi par { $name }
hangman-dodging = 😈 Je n’ai pas choisi de mot : j’esquive parmi ceux que j’ai tirés au sort pour cette partie.
hangman-word = Le mot était { $word }.
hangman-word-kept = Faute de proposition, le mot reste secret, et son auteur peut le remettre en jeu.
hangman-word-erased = Le mot a été effacé avec les données de son auteur.
guess-hit = ✅ { $name } : **{ $guess }**, { $places } fois
guess-word = ✅ { $name } trouve le mot !
guess-miss = ❌ { $name } : **{ $guess }**, raté
guess-hint = 💡 { $name } échange un essai contre un indice : **{ $guess }**
guess-repeat = 🔁 { $name } : **{ $guess }**, déjà proposé, ça ne coûte rien
spoiler-not-deleted = ⚠️ Je n’ai pas pu supprimer le message qui cache le mot : ne l’ouvrez pas ! Il me faut la permission « Gérer les messages ».
gallows-alt = { $misses ->
        [0] Une colline de nuit, encore sans potence.
        [7] La potence complète, avec son pendu.
       *[other] La potence, à l’étape { $misses } sur 7.
    }
gallows-alt-won = Le bonhomme, libre, lève les bras sous les confettis.

## Controls

word-button = Proposer un mot
hint-button = Indice
word-example = licence
word-form = Proposer un mot
    .label = { $letters } lettres (une erreur coûte un essai)
secret-button = Choisir le mot
secret-form = Faire deviner un mot
    .label = Ton mot secret ({ $shortest } à { $longest } lettres)
    .clue = Un indice pour tous (facultatif)
secret-ready = 🤫 Ton mot est prêt. Si je répondais à ta commande en public, chacun pourrait y lire le mot. Touche ce bouton pour publier le plateau.
    .button = Publier le plateau
    .too-late = Un pendu est déjà en cours ici, alors je n’ai pas pris ce mot. Ce bouton montre son plateau, et `{ $p }stop` l’arrête en dévoilant son mot.
secret-needs-company = Ici, il n’y a que nous deux. Fais deviner ton mot sur un serveur ou dans une conversation avec un ami, ou à moi : `{ $p }pendu bot licence`.
secret-prompt = 🤫 Clique pour saisir ton mot en privé. Les autres devront le deviner.

## The bot's own game

bot-title = Pendu · à moi de deviner
bot-start = Je ne vois que ceci : { $pattern } · { $words ->
        [one] { $words } mot possible
       *[other] { $words } mots possibles
    }
bot-words-left = { $words ->
        [one] { $words } mot
       *[other] { $words } mots
    }
bot-unknown-word = Ce mot n’est pas dans mon dictionnaire : j’ai fini avec les lettres les plus courantes.
bot-won = 🤖 J’ai trouvé { $word }, { $misses ->
        [0] sans aucune erreur
        [one] avec une seule erreur
       *[other] avec { $misses } erreurs
    } !
bot-lost = 💀 Bravo, tu m’as eu ! Le mot était { $word }.

## Refusals. None may repeat a chosen word.

hangman-unknown-option =
    Ce ne sont ni mes options, ni le nom seul d’une liste de ce serveur. Essaie `{ $p }pendu animaux facile`.
    Niveaux : `facile`, `moyen`, `difficile`. Modes : `solo`, `serveur`, `secret`, `diabolique`, `bot`.
    Thèmes : { themes }.
    Une liste du serveur se joue par son nom, sans niveau ni thème.
hangman-own-word = Pour faire deviner ton propre mot sans le montrer, clique ci-dessous.
hangman-unknown-theme = Je ne connais pas ce thème. Voici les miens : { themes }.
hangman-conflict = Ces options ne vont pas ensemble. Choisis un niveau et un thème (`{ $p }pendu animaux facile`), ou un seul mode (`{ $p }pendu diabolique`).
hangman-solo-chosen = En solo, c’est moi qui choisis le mot. Essaie `{ $p }pendu solo`.
hangman-bot-needs-word = Donne-moi un mot à deviner, par exemple `{ $p }pendu bot licence`.
word-not-letters = Un mot s’écrit en lettres, avec au besoin des traits d’union, des apostrophes ou des espaces, comme `porte-clés`.
word-not-latin = Je ne joue qu’avec les lettres de l’alphabet latin, accents compris.
word-length = Un mot doit avoir de { $shortest } à { $longest } lettres, comme `mot`.{ $longest ->
        [25] { "" }
       *[other] { " " }`{ $p }config longueur 25` en permet davantage.
    }
word-banned = Ce mot est banni sur ce serveur. Choisis-en un autre ; avec la permission « Gérer le serveur », `{ $p }mots debannir` le rétablit.
word-banned-outside = Ce mot est banni. Choisis-en un autre.
guess-banned = Ce mot est banni ici : il ne compte pas, et ne coûte rien.
pool-empty = Il ne reste aucun mot pour ce choix sur ce serveur. Essaie un autre thème, ou `{ $p }pendu` tout court.
server-list-empty = Cette liste n’a aucun mot jouable. Avec la permission « Gérer le serveur », `{ $p }mots liste` dit pourquoi, et `{ $p }aide mots` comment la remplir.
list-gone = Cette liste n’existe plus sur ce serveur.
secret-not-used = Un pendu est déjà en cours ici : garde ton mot pour la prochaine partie.
secret-round-is-live = Un pendu est déjà en cours ici, et `{ $p }pendu` montre son plateau. Tu pourras choisir un mot quand il sera fini.
secret-not-yours = Ce bouton est réservé à quelqu’un d’autre. Tape `{ $p }pendu secret` pour avoir le tien.
starter-cannot-guess = 🤫 { $name }, tu connais le mot : laisse les autres le deviner.
guess-unreadable = Propose une lettre ou un mot, par exemple `{ $p }propose e` ou `{ $p }propose licence`.
word-form-unreadable = Écris une lettre ou un mot, sans chiffre ni symbole, par exemple `licence`.
guess-ligature = Le signe { $quote } occupe deux cases : propose ses lettres une par une, par exemple `e`.
hint-just-given = Un indice a déjà été donné, alors je n’en ai pas compté un second. Pour en avoir un autre, touche de nouveau **Indice**.
hint-last-try = Pas d’indice au dernier essai : il ferait perdre la partie !
hint-last-letter = Pas d’indice pour la dernière lettre : il faut la trouver !

## The review

hangman-review = Pour chaque coup : les mots encore possibles, avant et après, et le choix du solveur.
review-best = ⭐ Meilleur coup : { $move } par { $name } (#{ $number }), qui passe de { $before } mots possibles à { $after }.
review-costliest = 💸 Erreur la plus chère : { $move } par { $name } (#{ $number }), un essai qui { $removed ->
        [0] n’écarte aucun mot
        [one] n’écarte qu’un mot sur { $before }
       *[other] écarte { $removed } mots sur { $before }
    }. Le solveur jouait { $advice }.
review-rivals = 🔍 Les derniers mots possibles, après le coup #{ $number } : **{ $word }**, { $rivals }.
hangman-remark = { $move } · { $before } → { $after } { $after ->
        [one] mot
       *[other] mots
    } · solveur : { $advice }

## Help

hangman-pitch = 🪢 `{ $p }pendu` : devinez un mot, lettre par lettre.
hangman-help-title = Le pendu
hangman-help =
    { $chat ->
        [no] Lance `{ $p }pendu`, puis choisis une lettre sous le plateau.
       *[yes] Tape `{ $p }pendu`, puis une lettre, comme `e`, ou le mot entier.
    } Tout le salon joue, et la septième erreur fait perdre. Les accents sont facultatifs, et une lettre déjà proposée ne coûte rien.

    `{ $p }pendu animaux facile` : un thème, un niveau (`facile`, `moyen`, `difficile`) ou les deux
    `{ $p }pendu solo` : une partie pour chacun, en privé
    `{ $p }pendu secret` : tu choisis le mot, en privé
    `{ $p }pendu diabolique` : j’esquive vos lettres parmi des mots tirés au sort
    `{ $p }pendu bot licence` : c’est moi qui devine
    `{ $p }propose licence` : une proposition qui compte à coup sûr
    `{ $p }indice` : une lettre, contre un essai

    Thèmes : { themes }.
hangman-help-on-servers =
    `{ $p }pendu serveur` : un mot de la liste du serveur ; une autre liste se joue par son nom
    Les points : `{ $p }aide scores`.

## Slash commands

slash-hangman = pendu
    .about = Lancer un pendu pour tout le salon
    .tier = niveau
    .tier-about = La difficulté du mot
    .theme = theme
    .theme-about = Le thème du mot
    .mode = mode
    .mode-about = Une autre façon de jouer
    .word = mot
    .word-about = Ton mot, à faire deviner au salon ou au bot
    .solo = solo
    .solo-about = Une partie pour toi, que personne d’autre ne voit
    .list_name = liste
    .list_name-about = Une liste de mots du serveur
hangman-choice =
    .server = serveur : un mot de la liste du serveur
    .secret = secret : tu choisis le mot
    .evil = diabolique : le bot esquive
    .bot = bot : le bot devine ton mot
slash-guess = propose
    .about = Proposer une lettre ou un mot au pendu
    .guess = proposition
    .guess-about = Une lettre ou le mot entier
slash-hint = indice
    .about = Dévoiler une lettre du pendu, contre un essai
slash-examples-hangman =
    pendu animaux facile → pendu theme:animaux niveau:facile
    pendu bot licence → pendu mode:bot mot:licence
    pendu diabolique → pendu mode:diabolique
    pendu secret → pendu mode:secret
    pendu serveur → pendu mode:serveur
    pendu solo → pendu solo:True
    pendu volcans → pendu liste:volcans
    propose e → propose proposition:e
    propose licence → propose proposition:licence
