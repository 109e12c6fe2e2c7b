"""Lists as people save and type them."""

import json
from itertools import islice, product
from string import ascii_lowercase

import pytest

from bot.core.refusal import Refusal
from bot.features.lists.clues import blanked
from bot.features.lists.planning import Submission, addition
from bot.features.lists.reading.entries import MAX_BYTES
from bot.features.lists.reading.manual import read_at_once
from bot.features.lists.reading.proposal import content_of
from bot.features.lists.reading.tables import EVERY_COLUMN, Choices, Source
from bot.features.lists.sheets import exported
from bot.text.banned import BannedWords
from tests.lists import (
    LENGTHS,
    as_source,
    at_once,
    bare_reading,
    gives,
    listed,
    reading_with,
    screen_of,
)

WORDS = ["élève", "cœur", "presqu'île", "sac à dos"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        "élève\ncœur\npresqu'île\nsac à dos",
        "ÉLÈVE\r\n\r\nCœur \r\nélève\r\npresqu’île\r\nsac\xa0à dos\r\n",
        "élève\rcœur\rpresqu'île\rsac à dos\r",
        "```csv\nListe,\nmot,note\nélève,a\ncœur,b\npresqu'île,c\nsac à dos,d\n```",
        "1. élève\n- cœur\n• presqu'île\n4) sac à dos",
        "élève, cœur,,presqu'île, sac à dos",
        'sep=;\nMa liste du lundi\nthème;mot;note\nécole;élève;"dur, non"\n'
        "corps;cœur;\n;presqu'île\n;sac à dos",
    ],
)
def test_a_list_reads_the_same_from_notepad_or_excel(text, encoding):
    source = Source("list", text.encode(encoding))
    assert gives(source, lambda reading: (list(reading.clues), reading.refused) == (WORDS, {}))


@pytest.mark.parametrize(
    ("text", "words", "first_clue"),
    [
        ('["tulipe", "lilas",\n "jacinthe"]\n', "tulipe|lilas|jacinthe", ""),
        ('{"liste": ["dragon", "licorne"]}', "dragon|licorne", ""),
        (
            '[{"mot": "piano", "indice": "88"}, {"mot": "harpe"}]',
            "piano|harpe",
            "88",
        ),
        ('{"magma": "roche fondue", "dune": "sable"}', "magma|dune", "roche fondue"),
        ("MARTEAU;OUTIL\nRABOT;OUTIL\n\nVIOLON;MUSIQUE\n", "marteau|rabot|violon", "OUTIL"),
        ("chat;manger;grand\nchien;courir;petit\n", "chat|manger|grand|chien|courir|petit", ""),
        ("nom, verbe, adjectif\npronom, sujet\n", "nom|verbe|adjectif|pronom|sujet", ""),
        ("définition;mot\nparoi, haute;falaise\nsable;dune\n", "falaise|dune", "paroi, haute"),
        ("Anglais;Français\nwindow;fenêtre\nshelf;étagère, rayon\n", "window|shelf", "fenêtre"),
        ("leçon;allemand;français\n1;müde;fatigué\n1;Straße;rue\n", "müde|straße", "fatigué"),
        ("Nom;Mot;Note\nélèveun;sapin;12\nélèvedeux;chêne;14\n", "sapin|chêne", ""),
        (
            '#separator:tab\ngrimper\t<b>to climb</b>, scale\nranger [qch]\t"tidy;<br>sort"\n',
            "grimper|ranger",
            "to climb, scale",
        ),
        (
            "harbour|Boats sleep there.\nlantern|Lit, then left.\n",
            "harbour|lantern",
            "Boats sleep there.",
        ),
        (
            "Vocabulaire de la semaine 3\n\nmagma : roche\nséisme - secousse\nérosion = usure\n",
            "magma|séisme|érosion",
            "roche",
        ),
        (
            "# Ciel\n\n| Mot | Indice |\n|---|---|\n| comète | a une queue |\n| **orbite** | x |",
            "comète|orbite",
            "a une queue",
        ),
        (
            "1-carotte\n2- navet\n3/ radis\n4 poireau\n5.laitue\n",
            "carotte|navet|radis|poireau|laitue",
            "",
        ),
        (
            "ver de terre\nchauve-souris\npoisson rouge\n",
            "ver de terre|chauve-souris|poisson rouge",
            "",
        ),
        ("BALAI SEAU ÉPONGE SAVON BROSSE", "balai|seau|éponge|savon|brosse", ""),
        ("chat\nmot\nchien", "chat|mot|chien", ""),
        ("mot : suite de lettres\nverbe : action", "mot|verbe", "suite de lettres"),
        (
            "Animaux\nchien;dog\nchat;cat\nFruits\npomme;apple\npoire;pear",
            "chien|chat|pomme|poire",
            "dog",
        ),
        (
            "a bad apple/////a trouble maker\nred tape/////forms",
            "a bad apple|red tape",
            "a trouble maker",
        ),
        ("bank : banque\nbank : rive\nriver : fleuve", "bank|river", "banque"),
        ("thought /θɔːt/ : pensée\nbook n. : livre", "thought|book", "pensée"),
        ("bank : banque\nriver : rivière\nкошка : chat", "bank|river", "banque"),
        ("big, large : grand\ngo, went, gone = aller", "big|go", "grand"),
        ("un(e) ami(e);friend\nle/la journaliste;reporter", "un ami|le journaliste", "friend"),
        (
            "Article;Nom;Pluriel;Traduction\nder;Hund;Hunde;chien\nder;Baum;Bäume;arbre",
            "hund|baum",
            "chien",
        ),
        (
            "Vocabulaire – Unité 3;;\nN°;Allemand;Français\n1;müde;las\n2;alt;vieux",
            "müde|alt",
            "las",
        ),
        ("Español;Francés\nperro;chien\ngato;chat", "perro|gato", "chien"),
        ("English;anglais\nFrench;français\nGerman;allemand", "english|french|german", "anglais"),
        ("el perro,dog;la casa,house, home;el gato,cat;", "el perro|la casa|el gato", "dog"),
        ("chat / cat\nchien / dog", "chat|chien", "cat"),
        ("chat - cat\nchien- dog", "chat|chien", "cat"),
        ("chat (cat)\nmaison (f.)", "chat|maison", "cat"),
        ("loup : wolf ; ours : bear", "loup|ours", "wolf"),
        ("chien,dog;maison,house;", "chien|maison", "dog"),
        ("chat - chien - lapin", "chat|chien|lapin", ""),
        (
            "der Hund, -e;le chien\n(se) laver;wash\nacteur/actrice;actor\n¿qué?;quoi",
            "der hund|laver|acteur|qué",
            "le chien",
        ),
        ("id,fr,pron,en\n1,menteur,mɑ̃tœʁ,liar\n2,chat,ʃa,cat", "menteur|chat", "liar"),
        (
            "Verbs\n\n|Italian|x|\n|-|-|\n|**Un**|**Deux**|\n|[abitare](v.md)|live|\n\n"
            "Nouns\n--- | ---\ncane | dog",
            "abitare|cane",
            "live",
        ),
    ],
)
def test_each_shape_of_list(text, words, first_clue):
    def is_wanted(reading):
        return "|".join(reading.clues) == words and next(iter(reading.clues.values())) == first_clue

    assert gives(as_source("list", text), is_wanted)


def test_a_column_can_be_chosen():
    source = as_source("list", "Anglais;Français\nwindow;fenêtre\nkettle;bouilloire\n")
    second, every = (reading_with(source, Choices(words=n)).clues for n in (2, EVERY_COLUMN))
    assert second == {"fenêtre": "window", "bouilloire": "kettle"}
    assert list(every) == ["window", "fenêtre", "kettle", "bouilloire"]


@pytest.mark.parametrize(
    ("typed", "entries"),
    [
        ("chat  Chien", "chat|chien"),
        ("sac à dos, chien", "sac à dos|chien"),
        ('"ver de terre" taupe', "ver de terre|taupe"),
        ("“ver de terre” taupe « sac à dos »", "ver de terre|taupe|sac à dos"),
        ("chat chien\nlapin cheval", "chat chien|lapin cheval"),
        ("ich habe keine Zeit : pas le temps", "ich habe keine zeit=pas le temps"),
        ("Volcans\nlave : roche\ndune", "volcans|lave=roche|dune"),
        ("semaine : week\nmois : month", "semaine=week|mois=month"),
    ],
)
def test_typed_lists_are_read_at_once(typed, entries):
    assert listed(at_once(Source(None, typed))) == entries


@pytest.mark.parametrize(
    ("name", "content"),
    [
        (None, "window;fenêtre\nshelf;étagère"),
        (None, "window\tfenêtre\nshelf\tétagère"),
        (None, "un vélo/une bicyclette : a bike\nun camion : a lorry"),
        (None, "chien,dog;maison,house"),
        (None, "loup : wolf ; ours : bear"),
        ("a.txt", "loup : wolf ; ours : bear"),
        ("a.txt", "lave\nr2d2\ndune"),
        ("a.txt", "lave\nmit/bringen\ndune"),
        ("a.txt", "Volcans\nlave\ndune"),
        ("a.txt", "volcans\n\nlave\ndune"),
        ("a.txt", "lave : roche\ndune"),
        ("a.txt", "élève\nforêt\ngâteau".encode("cp1252")),
        ("a.txt", "MOTS = ['lave', 'dune']"),
        ("a.csv", "mot;indice\nlave;roche; fondue"),
        ("a.csv", 'mot;indice\nlave;"roche\nfondue"'),
        ("a.csv", f"mot;indice\nlave;{'a' * 201}"),
    ],
)
def test_what_strays_from_the_manual_needs_the_screen(name, content):
    assert at_once(as_source(name, content)) is None


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize(
    "text",
    [
        "élève : pupil\r\ncœur : heart",
        "mot;indice\nélève;pupil\ncœur;heart",
        "Clue,WORD\npupil,élève\n,\nheart,cœur",
        "Unité 3\n\nmot\tnote\tindice\nélève\t12\tpupil\ncœur\t14\theart",
    ],
)
def test_a_unicode_file_that_follows_the_manual_is_read_at_once(text, encoding):
    assert listed(at_once(Source("a.csv", text.encode(encoding)))) == "élève=pupil|cœur=heart"


def test_each_refused_word_has_its_reason():
    content = content_of(Source(None, "y ok r2d2 кот anniversaire chat"))
    assert read_at_once(content, range(2, 11), is_typed=True).refused == {
        "y": "word-length",
        "кот": "word-not-latin",
        "r2d2": "word-not-letters",
        "anniversaire": "word-length",
    }


@pytest.mark.parametrize("data", [b"", b" \n", b"PK\x03\x04xl/", b"mot;indice\r\n"])
def test_a_file_that_is_no_list_is_refused(data):
    with pytest.raises(Refusal):
        addition(Submission([Source("list", data)], LENGTHS, Choices()), BannedWords(), [])


def test_punctuation_alone_gives_no_word_on_the_screen_either():
    commas, brackets = Source("list", b";;\n"), Source("list", b"[" * 9999)
    assert at_once(commas) is at_once(brackets) is None
    with pytest.raises(Refusal, match="words-none"):
        screen_of(commas)
    assert screen_of(brackets).controls[0].disabled


@pytest.mark.parametrize(
    ("word", "clue", "shown"),
    [
        ("élève", "Un ELEVE, des élèves", "Un ____, des ____s"),
        ("cœur", "Le coeur bat", "Le ____ bat"),
        ("porte-clés", "un porte clés", "un ____"),
        ("le chat", "un chat miaule", "un ____ miaule"),
        ("rat", "des rats ratissent", "des ____s ratissent"),
        ("eau", "un seau d’eau", "un seau d’____"),
        ("lion", "un million de lionnes", "un ____ de ____nes"),
        ("port", "Il transporte.", "Il ____."),
    ],
)
def test_a_clue_never_holds_its_word(word, clue, shown):
    assert blanked(clue, word) == shown


def test_a_list_too_large_for_one_message_is_exported_in_parts_that_read_back_whole():
    words = map("".join, islice(product(ascii_lowercase, repeat=4), 11_000))
    clues = dict.fromkeys(words, "é" * 200)
    _, count, parts = exported([json.dumps([(word, clue, "") for word, clue in clues.items()])])
    files = [as_csv for as_csv, _ in parts]
    assert count == len(clues) and len(files) == 2 and max(map(len, files)) <= MAX_BYTES
    first, second = (at_once(Source("part", data)).clues for data in files)
    assert first | second == clues


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        (
            "take - took - taken : prendre\nswim - swam : nager",
            {"take": "prendre", "swim": "nager"},
        ),
        ("take - took - taken : prendre", {"take": "prendre"}),
        ("lave - roche : chaude\ndune - sable\nrive - bord", {"lave": "roche : chaude"}),
        (
            "el / la pianista\tpianist\nein/eine Lehrer\tteacher",
            {"el pianista": "pianist", "ein lehrer": "teacher"},
        ),
        ("chat\tcat\nle, la\tthe\nle / l’enfant\tchild", {"l'enfant": "child"}),
        ("#separator:tab\n1\tWolke\tcloud\n2\tHafen\tport", {"wolke": "cloud", "hafen": "port"}),
        ("#separator:tab\n#deck column:1\n#front column:2\nMer\tsail\tvoile", {"sail": "voile"}),
        ("Mot;Définition\ncomète;astre\nLune;\norbite;trajet\nétoile;brille", {"lune": ""}),
        ("BMW\nRenault\nVolvo", {"bmw": ""}),
    ],
)
def test_entries_that_a_guess_would_spoil(text, entries):
    def is_wanted(reading):
        clues = reading.clues
        return entries.items() <= clues.items() and not {"le", "el", "ein"} & clues.keys()

    assert gives(as_source("list", text), is_wanted)


@pytest.mark.parametrize(
    ("text", "words", "ignored"),
    [
        ("idiot, crétin\nabruti, débile", "idiot|crétin|abruti|débile", ""),
        ("idiot;crétin\nabruti|débile", "idiot|crétin|abruti|débile", ""),
        ("idiot - crétin\nabruti/débile\nsot = niais", "idiot|crétin|abruti|débile|sot|niais", ""),
        ("idiot, crétin : bête\nabruti\tlent", "idiot|crétin|abruti", "bête|lent"),
        ("Mot;Définition\nidiot;bête\nabruti;lent", "idiot|abruti", "bête|lent|Mot · Définition"),
        ("mot;indice\nidiot;bête", "idiot", "bête"),
        ('{"idiot": "bête", "abruti": "lent"}', "idiot|abruti", "bête|lent"),
        (
            "Insultes :\n1. idiot\n2. tête de mule",
            "idiot|tête de mule",
            "Insultes :|1. idiot → idiot|2. tête de mule → tête de mule",
        ),
        ("idiot crétin", "idiot|crétin", ""),
    ],
)
def test_bans_and_removals_have_a_clue_only_behind_a_colon_a_tab_or_a_heading(text, words, ignored):
    reading = bare_reading(Source(None, text))
    assert "|".join(reading.clues) == words and not reading.refused
    assert "|".join(text for _, text in reading.remarks) == ignored
