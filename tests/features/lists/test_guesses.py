"""The reader's guesses about a list, each beside the case that must not be taken for it."""

import json
from itertools import islice, product
from string import ascii_lowercase

import pytest

from bot.core.refusal import Refusal
from bot.features.lists.reading.alternatives import alternatives
from bot.features.lists.reading.cells import MAX_CLUE
from bot.features.lists.reading.reader import MAX_WORDS, read_words
from bot.features.lists.reading.sources import Source
from bot.features.lists.reading.ways import EVERY_SHEET, Odd, Separator, Way
from tests.lists import workbook


def read(text, way=None):
    return read_words([Source("list", text.encode())], 25, way or Way())


def listed(reading):
    return "|".join(f"{word}={clue}" if clue else word for word, clue in reading.clues.items())


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        # Numbers
        ("1 carotte\n2 navet\n3 radis", "carotte|navet|radis"),
        ("1 carotte\n2 navet\nradis\npoireau", "radis|poireau"),
        ("carotte 120\nnavet 45\nradis 3.5", "carotte|navet|radis"),
        ("carotte\nnavet 45\nradis\npoireau", "carotte|radis|poireau"),
        ("vingt : deux fois 10\ncent : dix fois 10", "vingt=deux fois 10|cent=dix fois 10"),
        # Separators
        ("lave : roche\ndune - sable\nrive : bord", "lave=roche|dune=sable|rive=bord"),
        ("lave - roche : chaude\ndune - sable", "lave=roche : chaude|dune=sable"),
        ("chat,chien", "chat|chien"),
        ('"ver de terre"\n"sac à dos"', "ver de terre|sac à dos"),
        ("sac à dos\nun deux trois quatre cinq", "sac à dos|un deux trois quatre cinq"),
        ("lave  roche fondue\ndune  tas de sable", "lave=roche fondue|dune=tas de sable"),
        ("lave\troche : fondue\ndune\ttas : sable", "lave=roche : fondue|dune=tas : sable"),
        ("lave,roche : fondue\ndune,tas : sable", "lave=roche : fondue|dune=tas : sable"),
        ("lave : roche,fondue\ndune : tas,sable", "lave=roche,fondue|dune=tas,sable"),
        (
            "lave;roche, dure : noire\ndune;tas, mou : blond",
            "lave=roche, dure : noire|dune=tas, mou : blond",
        ),
        ("|lave|roche fondue|\n|dune|tas de sable|", "lave=roche fondue|dune=tas de sable"),
        ('lave;"roche\nfondue"\ndune;tas de sable', "lave=roche fondue|dune=tas de sable"),
        ('lave;"roche fondue\ndune;tas de sable', 'lave="roche fondue|dune=tas de sable'),
        ("lave - roche", "lave=roche"),
        ("lave : roche - dure - noire", "lave=roche - dure - noire"),
        ("lave : roche | dune : sable", "lave=roche|dune=sable"),
        ("chat;chien;lapin", "chat|chien|lapin"),
        ('"ver de terre" taupe\n"chien de mer" lapin', "ver de terre|taupe|chien de mer|lapin"),
        (
            "un deux trois quatre cinq\nsix sept huit neuf dix",
            "un|deux|trois|quatre|cinq|six|sept|huit|neuf|dix",
        ),
        ("pomme de terre cuite\nsac à dos vert", "pomme de terre cuite|sac à dos vert"),
        # Titles and headings
        ("# Volcans\nlave\n// à revoir\nmagma", "lave|magma"),
        ("Mot\nlave\nmagma", "lave|magma"),
        ("Ce que nous avons vu\nlave\nver de terre\nmagma", "lave|ver de terre|magma"),
        ("mot", "mot"),
        ("lave\nmagma\nmot\ndune", "lave|magma|mot|dune"),
        ("Réponse;Answer\nchat;cat\nchien;dog", "chat=cat|chien=dog"),
        ("réponse;answer\nchat;cat\nchien;dog", "réponse=answer|chat=cat|chien=dog"),
        ("Terme : Définition\nlave : roche\ndune : sable", "lave=roche|dune=sable"),
        ("Légume;Poids\ncarotte;120\nnavet;45", "carotte|navet"),
        ("Semaine 3\nlave;roche fondue\ndune;tas de sable", "lave=roche fondue|dune=tas de sable"),
        ("lave;lava\nVésuve\ndune;sand\nrive;shore", "lave=lava|vésuve|dune=sand|rive=shore"),
        ("lave;roche\nLes animaux\nchat;miaule\nchien;aboie", "lave=roche|chat=miaule|chien=aboie"),
        ("Lave;lava\nMaison\nDune;sand\nRive;shore", "lave=lava|maison|dune=sand|rive=shore"),
        ("Liste des animaux\nchat\nchien", "chat|chien"),
        ("Mots de français\nchat\nchien", "chat|chien"),
        ("Expression\navoir faim\nprendre froid", "avoir faim|prendre froid"),
        ("expression\nvisage\nsourire", "expression|visage|sourire"),
        ("Expression\nVisage\nsourire", "expression|visage|sourire"),
        ("mot doux\nbillet\nlettre", "mot doux|billet|lettre"),
        (
            "question : réponse attendue\nsens : direction",
            "question=réponse attendue|sens=direction",
        ),
        ("niveau : note\nlave : roche", "niveau=note|lave=roche"),
        (
            "mot;suite de lettres\nverbe;il dit l'action",
            "mot=suite de lettres|verbe=il dit l'action",
        ),
        ("Recto;Dos\nlave;lava\nrive;shore", "lave=lava|rive=shore"),
        ("expression;phrase\nlave;lava\nrive;shore", "expression=phrase|lave=lava|rive=shore"),
        ("note;mark\nlave;lava\nrive;shore", "note=mark|lave=lava|rive=shore"),
        ("U3\nlave;lava\nrive;shore", "lave=lava|rive=shore"),
        ("Anglais;Français\nnote\nrive;shore\nlave;lava", "note|rive=shore|lave=lava"),
        ("Vésuve\nlave;lava\nrive;shore\ndune;sand", "vésuve|lave=lava|rive=shore|dune=sand"),
        (
            "Vésuve\nlave;lava\nsuie;soot\nSahara\nrive;shore\ndune;sand",
            "lave=lava|suie=soot|rive=shore|dune=sand",
        ),
        (
            "lave;lava\nVésuve\nsuie;soot\nSahara\nrive;shore\ndune;sand",
            "lave=lava|vésuve|suie=soot|sahara|rive=shore|dune=sand",
        ),
        (
            "lave;lava\nTout ce qui vole haut\nrive;shore\ndune;sand",
            "lave=lava|rive=shore|dune=sand",
        ),
        (
            '[{"mot": "mot", "indice": "définition"}, {"mot": "lave", "indice": "roche"}]',
            "mot=définition|lave=roche",
        ),
        # Columns
        ("Anglais;Mot\nlava;lave\nshore;rive", "lave=lava|rive=shore"),
        ("Mot;Indice;Anglais\nlave;;lava\nrive;;shore", "lave=lava|rive=shore"),
        ("lave;lava\nrive;12\nsuie;14\ndune;sand", "lave|rive|suie|dune"),
        (
            "chat;zorglub\nchien;maison\nkrokmou;jardin\nploufi;zinzolo",
            "chat|zorglub|chien|maison|krokmou|jardin|ploufi|zinzolo",
        ),
        ("Mots\nchat;maison\nchien;jardin", "chat|maison|chien|jardin"),
        ("a;chat\nb;chien", "chat|chien"),
        ("chat;maison\nchien;jardin\nlapin;cuisine", "chat|maison|chien|jardin|lapin|cuisine"),
        ("chat;animal\nchien;animal\nlapin;animal", "chat=animal|chien=animal|lapin=animal"),
        (
            "chat;animal\nchien;animal\npomme;fruit\nrose;fleur\nchêne;arbre",
            "chat|animal|chien|pomme|fruit|rose|fleur|chêne|arbre",
        ),
        (
            "il miaule sur le toit;chat\nil aboie dans la cour;chien",
            "chat=il miaule sur le toit|chien=il aboie dans la cour",
        ),
        ("1;Wolke;nuage\n2;Hafen;port", "wolke=nuage|hafen=port"),
        (
            "Mot;Exemple;Définition\nlave;elle coule;roche\ndune;elle avance;sable",
            "lave=roche|dune=sable",
        ),
        ("Mot;Genre;Anglais\nlave;féminin;lava\nport;masculin;harbour", "lave=lava|port=harbour"),
        ("Thème;Mot\nvolcans;lave\ndéserts;dune", "lave|dune"),
        # Cells
        (
            "[chat](chat.md) : <b>miaule</b>\n**chien** : aboie&nbsp;fort",
            "chat=miaule|chien=aboie fort",
        ),
        ("heureux, -euse;happy\nchat;cat\nroi;king", "heureux=happy|chat=cat|roi=king"),
        ("mot;indice\nplus;'+ en maths", "plus=+ en maths"),
        ("mot;indice\ngras;<b> en HTML", "gras=<b> en HTML"),
        ("lave (f.)\nrive [riv]\ndune (sable)", "lave|rive|dune=sable"),
        # JSON and code
        (
            '[{"mot": "lave", "thèmes": ["feu"]}, {"mot": "dune", "thèmes": ["air"]}]',
            "lave=feu|dune=air",
        ),
        (
            '{"mots": ["pomme de terre cuite", "sac à dos vert"]}',
            "pomme de terre cuite|sac à dos vert",
        ),
        ('{"feu": {"faciles": ["lave"]}, "air": {"faciles": ["vent"]}}', "lave|vent"),
        ('{"feu": [["lave", "roche"]], "air": [["vent", "souffle"]]}', "lave=roche|vent=souffle"),
        (
            '{"mot": "lave", "indice": "roche"}\n{"mot": "dune", "indice": "sable"}',
            "lave=roche|dune=sable",
        ),
        ('{"volcans": ["lave", "magma"], "déserts": ["dune"]}', "lave|magma|dune"),
        ('{"auteurs": ["Hugo"], "mots": ["lave", "dune"]}', "lave|dune"),
        ('[{"thème": "feu", "mots": ["lave"]}, {"thème": "air", "mots": ["vent"]}]', "lave|vent"),
        ('{"lave": {"indice": "roche"}, "dune": {"indice": "sable"}}', "lave=roche|dune=sable"),
        (
            '{"lave": ["une roche qui a fondu"], "dune": ["un grand tas de sable"]}',
            "lave=une roche qui a fondu|dune=un grand tas de sable",
        ),
        (
            '{"a": {"mot": "lave", "indice": "roche"}, "b": {"mot": "dune", "indice": "sable"}}',
            "lave=roche|dune=sable",
        ),
        ('[["lave", "roche"], ["dune", null], ["rive", true]]', "lave=roche|dune|rive"),
        ("MOTS = ['lave', 'presqu\\'île']", "lave|presqu'île"),
        # Anki
        ("#separator:comma\n#html:false\ngras,<b>", "gras=<b>"),
        ("#separator:;\nlave;roche", "lave=roche"),
        ("#html:true\n<img src=a.png>\tlave\troche", "lave=roche"),
        ("#html:true\nLa {{c1::lave}} coule\n{{c1::dune::sable}}", "lave=La lave coule|dune=sable"),
        ("#html:true\n{{c1::dune::sable}}\tdésert", "dune=désert"),
    ],
    ids=lambda value: repr(value[:24]),
)
def test_each_guess(text, entries):
    assert listed(read(text)) == entries


@pytest.mark.parametrize(
    ("text", "entries", "rank"),
    [
        (
            "lave roche fondue\ndune tas de sable\nrive bord",
            "lave=roche fondue|dune=tas de sable|rive=bord",
            4,
        ),
        (
            "il pleut des cordes ici\nil fait un froid sec",
            "il pleut des cordes ici|il fait un froid sec",
            5,
        ),
        ("lave-roche\ndune-sable\nrive-bord", "lave=roche|dune=sable|rive=bord", 1),
        ("Volcans\nlave-roche\ndune-sable", "lave=roche|dune=sable", 2),
        ("lave/roche\ndune/sable", "lave=roche|dune=sable", 1),
        ("harbour\nHafen\nsail\nSegel", "harbour=Hafen|sail=Segel", 1),
        ("Volcans\nlave\nmagma\nscorie", "lave|magma|scorie", 3),
        ("Mot\nlave\nmagma", "mot|lave|magma", 2),
        ("window;fenêtre\nshelf;étagère", "fenêtre=window|étagère=shelf", 2),
        ("window;fenêtre\nshelf;étagère", "window|fenêtre|shelf|étagère", 4),
        ("window;fenêtre\nshelf;étagère", "window|shelf", 5),
        ("chat;maison\nchien;jardin", "chat=maison|chien=jardin", 1),
        (
            "Mot;Indice;Exemple\nlave;roche;elle coule\ndune;sable;elle avance",
            "lave=elle coule|dune=elle avance",
            1,
        ),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_the_meant_reading_is_offered_no_lower_than_its_rank(text, entries, rank):
    offered = alternatives([Source("list", text.encode())], 25, Way())
    readings = [listed(read(text, each.way)) for each in offered]
    assert entries in readings[:rank] and listed(read(text)) not in readings


@pytest.mark.parametrize(
    ("text", "odd"),
    [
        ("# Volcans\nlave\nmagma", [(Odd.TITLE, "# Volcans")]),
        ("Leçon 3\nmot;indice;\nlave;roche", [(Odd.TITLE, "Leçon 3")]),
        ("lave : roche\ndune (sable)\nrive : bord", [(Odd.NOTE, "dune (sable) → dune")]),
        ("lave;roche\ndune", []),
        ("lave;lava\ndune;sand\nrive;shore\nsuie\nvent\nfeu", []),
        ("Mot;Indice;Note\nlave;roche;12", [(Odd.COLUMN, "3 (Note)")]),
        (";Leçon 3\nlave;lava\nrive;shore", [(Odd.TITLE, "Leçon 3")]),
        ("Volcans\n|Mot|Indice|\n|-|-|\n|lave|roche|", [(Odd.TITLE, "Volcans")]),
        ('{"titre": "Feu", "vide": " ", "mots": ["lave"]}', [(Odd.UNREAD, "Feu")]),
        ("#html:true\n#tags column:3\nlave\troche\tfeu", [(Odd.COLUMN, "#tags column")]),
    ],
)
def test_a_guess_points_out_what_it_left_out_and_nothing_else(text, odd):
    assert read(text).odd == odd


def test_a_file_may_hold_as_many_words_as_a_server_and_no_more():
    words = list(map("".join, islice(product(ascii_lowercase, repeat=4), MAX_WORDS + 1)))
    assert len(read("\n".join(words[1:])).clues) == MAX_WORDS
    with pytest.raises(Refusal, match="words-too-many"):
        read("\n".join(words))


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("Mot;Définition\nlave;\n;une définition sans mot", "lave"),
        ("mot;indice\nvingt;20;deux fois dix\ncent;100;dix fois dix", "vingt=20|cent=100"),
    ],
)
def test_a_heading_of_words_and_clues_holds_whatever_the_cells_look_like(text, entries):
    assert listed(read(text)) == entries


def test_a_ban_takes_no_clue_from_brackets():
    reading = read("idiot (bête)\nabruti", Way(wants_clues=False))
    assert listed(reading) == "idiot|abruti"
    assert reading.odd == [(Odd.NOTE, "idiot (bête) → idiot")]


def read_book(way, **sheets):
    return read_words([Source("a.xlsx", workbook(**sheets))], 25, way)


def test_a_cell_without_text_is_named_with_its_sheet_when_all_are_read():
    rows = [["lave"], ["dune"], [True]]
    assert read_book(Way(), A=rows).odd == [(Odd.NO_TEXT, "A3")]
    assert read_book(Way(sheet=EVERY_SHEET), A=rows).odd == [(Odd.NO_TEXT, "A!A3")]


@pytest.mark.parametrize(
    ("sheets", "entries"),
    [
        ({"A": [["lave : roche"], ["dune : sable"]]}, "lave=roche|dune=sable"),
        ({"A": [["ver de terre"]]}, "ver de terre"),
        (
            {"A": [["mot", "indice"], ["chat", "maison"], ["chien", "jardin"]]},
            "chat=maison|chien=jardin",
        ),
        ({"Titre": [["Volcans"]], "B": [["lave"], ["dune"]]}, "lave|dune"),
        ({"Notes": [["Léa"], ["Tom"], [12], [14]], "B": [["lave"], ["dune"]]}, "lave|dune"),
    ],
)
def test_each_guess_about_a_workbook(sheets, entries):
    assert listed(read_book(Way(), **sheets)) == entries


@pytest.mark.parametrize(
    ("text", "refused"),
    [
        ("Mot;Indice\nlave;roche\n;sans mot", {"sans mot": "word-missing"}),
        ("chat\tcat\nle, la\tthe\nroi\tking", {"le, la": "word-only-article"}),
        (f"{'a' * 25}\n{'b' * 26}", {"b" * 26: "word-length"}),
    ],
)
def test_a_row_that_gives_no_word_is_refused_with_its_reason(text, refused):
    assert read(text).refused == refused


def test_a_long_clue_is_cut_to_the_limit_and_counted():
    reading = read(f"mot;indice\nlave;{'a' * MAX_CLUE}\ndune;{'b' * (MAX_CLUE + 1)}")
    assert list(reading.clues.values()) == ["a" * MAX_CLUE, "b" * (MAX_CLUE - 1) + "…"]
    assert reading.shortened == 1


def test_only_a_line_of_several_words_counts_as_a_phrase():
    assert read("lave\nver de terre\ndune").phrases == 1
    assert read('["lave", "ver de terre"]').phrases == 1


@pytest.mark.parametrize(
    ("text", "way", "entries"),
    [
        ("Terme;Meaning\nlave;lava", Way(has_heading=False), "terme=Meaning|lave=lava"),
        (
            "un long texte : chat\nun autre texte : chien",
            Way(separator=Separator.COLON),
            "un long texte=chat|un autre texte=chien",
        ),
        (
            "lave;lava;rive;shore\nsuie;soot;dune;sand",
            Way(is_side_by_side=True),
            "lave=lava|suie=soot|rive=shore|dune=sand",
        ),
    ],
)
def test_a_way_that_the_owner_picked_is_followed(text, way, entries):
    assert listed(read(text, way)) == entries


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("idiot :", "idiot"),
        ("Mots\nidiot, crétin\nabruti, sot", "idiot|crétin|abruti|sot"),
        ("#separator:comma\nidiot,bête", "idiot"),
    ],
)
def test_a_ban_has_a_heading_only_above_a_table(text, words):
    assert "|".join(read(text, Way(wants_clues=False)).clues) == words


def menu(name, content):
    return [each.way for each in alternatives([Source(name, content)], 25, Way())]


def test_the_menu_suits_the_kind_of_source():
    assert any(way.words == 2 for way in menu(None, "window;fenêtre\nshelf;étagère"))
    assert not any(way.encoding for way in menu("a.txt", "élève\ncrème".encode()))
    assert menu("a.txt", "élève\ncrème\nfête".encode("mac_roman"))[0].encoding == "mac_roman"
    book = workbook(A=[["lave-roche"], ["dune-sable"]], B=[["vent"], ["pluie"]])
    assert {"B", EVERY_SHEET} <= {way.sheet for way in menu("a.xlsx", book)}
    assert Separator.DASH in {way.separator for way in menu("a.xlsx", book)}
    assert menu("a.txt", b"lave\troche;dune\tsable")[0].separator == Separator.CARDS
    assert menu("a.csv", b"lave;lava;;rive;shore\nsuie;soot;;dune;sand")[0].is_side_by_side


def test_a_long_json_file_has_other_readings_too():
    words = map("".join, islice(product(ascii_lowercase, repeat=3), 1000))
    records = [{"mot": word, "indice": f"{word}ique", "exemple": f"{word}isme"} for word in words]
    assert any(way.clues == 3 for way in menu("a.json", json.dumps(records, indent=1).encode()))
