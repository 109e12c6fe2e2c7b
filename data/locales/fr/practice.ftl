## The report

list-results-prompt = Le bilan de `{ $name }` ne s’affiche que pour qui gère le serveur.
list-results-button = Voir le bilan
list-results-title = Bilan · { $name }
list-results-none = Personne n’a encore joué `{ $name }`. Pour commencer : { $chat ->
        [no] `/pendu liste:{ $name }`
       *[yes] `{ $p }pendu { $name }`
    }
list-results = Parties : **{ $rounds }** · Membres : **{ $members }**
list-finished = 🎓 { $count ->
        [one] A fini la liste
       *[other] Ont fini la liste (**{ $count }**)
    } : { $names }
list-finished-nobody = Personne n’a encore fini la liste.
list-hardest = Les mots qui ont posé problème :
list-no-trouble = Aucun mot n’a posé problème.
list-results-files = Le classeur `.xlsx` montre d’un coup d’œil qui sait quel mot.
list-file-too-large = ⚠️ { $file } est trop gros pour Discord, et n’est donc pas joint.
list-word-result = **{ $label }** : trouvé { $found } fois sur { $played }, { $misses ->
        [one] { $misses } erreur
       *[other] { $misses } erreurs
    }
grid-legend = ✓ appris à l’entraînement, ○ trouvé sans peine, ~ trouvé avec un indice, plusieurs erreurs ou plusieurs essais, ✗ jamais trouvé, vide : pas encore vu. Mots dans la liste : { $words }.
grid-cut = Seuls les { $most } premiers mots ont une colonne.
grid-member = Membre
grid-total =
    .learnt = ✓ mots appris
    .found = ○ trouvés sans peine
    .struggled = ~ trouvés avec peine
    .missed = ✗ mots ratés
grid-learners = Ont appris ce mot
sheet-too-long = Ce tableau est trop long pour le classeur : il n’existe qu’en CSV.
sheet-name =
    .grid = bilan
    .words = mots
    .members = membres
    .details = detail
sheet-kind =
    .class = classe
    .practice = entraînement
sheet-heading =
    .words = mot;joué;trouvé;erreurs
    .members = membre;parties;mots trouvés;erreurs
    .details = membre;mot;type;essais;trouvé;erreurs;indices;dernière date

## Practice

practice-progress = 📚 Mots appris : **{ $progress }**
practice-learnt = Un de plus !
practice-again = Ce mot reviendra, jusqu’à ce que tu le trouves avec deux erreurs au plus, sans demander de lettre.
practice-finished = 🎓 **Liste terminée !** Mots : { $words } · Parties : { $rounds } · Trouvés du premier coup : { $at_once }
practice-hardest = À revoir : { $words }
practice-start-over = Recommencer
