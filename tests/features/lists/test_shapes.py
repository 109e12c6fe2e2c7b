"""Shapes of lists that look alike. Each gives its entries at once, or on the screen."""

import json
from itertools import islice, product
from string import ascii_lowercase

import pytest

from bot.core.refusal import Refusal
from bot.features.lists.reading.cells import MAX_CLUE
from bot.features.lists.reading.entries import MAX_WORDS, Reading, Remark
from bot.features.lists.reading.proposal import content_of, view_of
from bot.features.lists.reading.tables import EVERY_SHEET, Choices, Separator, Source
from tests.lists import (
    LENGTHS,
    as_source,
    at_once,
    bare_reading,
    gives,
    listed,
    reading_with,
    screen_of,
    taps_needed,
    workbook,
)


def file(text):
    return as_source("list", text)


def read(text, **choices):
    """What the screen shows with those choices."""
    return reading_with(file(text), Choices(**choices))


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
        ("heureux, -euse;happy\nchat;cat\nroi;king", "heureux=happy|chat=cat|roi=king"),
        ("mot;indice\nplus;'+ en maths", "plus=+ en maths"),
        ("mot;indice\ngras;<b> en HTML", "gras=<b> en HTML"),
        ("lave (f.)\nrive [riv]\ndune (sable)", "lave|rive|dune"),
        ("lave (roche)\nrive\ndune (sable)", "lave=roche|rive|dune=sable"),
        # JSON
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
        # Anki
        ("#separator:comma\n#html:false\ngras,<b>", "gras=<b>"),
        ("#separator:;\nlave;roche", "lave=roche"),
        ("#html:true\n<img src=a.png>\tlave\troche", "lave=roche"),
        ("#html:true\nLa {{c1::lave}} coule\n{{c1::dune::sable}}", "lave=La lave coule|dune=sable"),
        ("#html:true\n{{c1::dune::sable}}\tdésert", "dune=désert"),
    ],
    ids=lambda value: repr(value[:24]),
)
def test_each_shape(text, entries):
    assert gives(file(text), lambda reading: listed(reading) == entries)


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        (
            "il pleut des cordes ici\nil fait un froid sec",
            "il pleut des cordes ici|il fait un froid sec",
        ),
        ("Volcans\nlave-roche\ndune-sable", "lave=roche|dune=sable"),
        ("lave/roche\ndune/sable", "lave=roche|dune=sable"),
        ("Volcans\nlave\nmagma\nscorie", "lave|magma|scorie"),
        ("Mot\nlave\nmagma", "mot|lave|magma"),
        ("window;fenêtre\nshelf;étagère", "fenêtre=window|étagère=shelf"),
        ("window;fenêtre\nshelf;étagère", "window|fenêtre|shelf|étagère"),
        ("window;fenêtre\nshelf;étagère", "window|shelf"),
        ("chat;maison\nchien;jardin", "chat=maison|chien=jardin"),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_each_other_meaning_of_a_shape(text, entries):
    assert gives(file(text), lambda reading: listed(reading) == entries)


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        (
            "lave roche fondue\ndune tas de sable\nrive bord",
            "lave=roche fondue|dune=tas de sable|rive=bord",
        ),
        ("lave-roche\ndune-sable\nrive-bord", "lave=roche|dune=sable|rive=bord"),
        ("harbour\nHafen\nsail\nSegel", "harbour=Hafen|sail=Segel"),
        (
            "un deux trois quatre cinq\nsix sept huit neuf dix",
            "un|deux|trois|quatre|cinq|six|sept|huit|neuf|dix",
        ),
        ("Mot;Indice;Anglais\nlave;;lava\nrive;;shore", "lave=lava|rive=shore"),
        (
            "Mot;Indice;Exemple\nlave;roche;elle coule\ndune;sable;elle avance",
            "lave=elle coule|dune=elle avance",
        ),
        (
            "[chat](chat.md) : <b>miaule</b>\n**chien** : aboie&nbsp;fort",
            "chat=miaule|chien=aboie fort",
        ),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_what_only_seems_to_follow_the_manual_is_reached_after_an_undo(text, entries):
    assert at_once(file(text))
    assert taps_needed(file(text), lambda reading: listed(reading) == entries) in (0, 1, 2)


@pytest.mark.parametrize(
    ("text", "remarks"),
    [
        ("Volcans :\nlave\nmagma", [(Remark.ABOVE, "Volcans :")]),
        (
            "Leçon 3\nmot;indice;\nlave;roche",
            [(Remark.ABOVE, "Leçon 3")],
        ),
        (
            "lave : roche\ndune (sable)\nrive : bord",
            [(Remark.NO_CLUE, "dune (sable)"), (Remark.NOTE, "dune (sable) → dune")],
        ),
        ("lave;roche\ndune", [(Remark.NO_CLUE, "dune")]),
        ("lave;roche;12\ndune;sable;oubli", []),
        (";Leçon 3\nlave;lava\nrive;shore", [(Remark.ABOVE, "Leçon 3")]),
        (
            "Volcans\n|Mot|Indice|\n|-|-|\n|lave|roche|",
            [(Remark.ABOVE, "Volcans")],
        ),
        ('{"mots": ["lave"], "bonus": ["loup"]}', [(Remark.SHEET, "bonus")]),
        ("#html:true\n#tags column:3\nlave\troche\tfeu", []),
    ],
)
def test_a_proposal_points_out_the_rows_that_it_left_out_and_no_column(text, remarks):
    reading = read(text)
    assert reading.remarks == remarks and not reading.refused


def test_a_file_may_hold_as_many_words_as_a_server_and_no_more():
    words = list(map("".join, islice(product(ascii_lowercase, repeat=4), MAX_WORDS + 1)))
    assert len(at_once(file("\n".join(words[1:]))).clues) == MAX_WORDS
    with pytest.raises(Refusal, match="words-too-many"):
        Reading(LENGTHS).read(view_of(content_of(file("\n".join(words))), Choices()))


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
    reading = bare_reading(file("idiot (bête)\nabruti"))
    assert listed(reading) == "idiot|abruti"
    assert reading.remarks == [(Remark.NOTE, "idiot (bête) → idiot")]


def test_a_cell_without_text_is_named_with_its_sheet():
    source = Source("a.xlsx", workbook(A=[["lave"], ["dune"], [True]], B=[["rive"], [False]]))
    remarks = reading_with(source, Choices(sheet=EVERY_SHEET)).remarks
    assert remarks == [(Remark.NO_TEXT, "A!A3"), (Remark.NO_TEXT, "B!A2")]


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
def test_each_shape_of_workbook(sheets, entries):
    assert gives(Source("a.xlsx", workbook(**sheets)), lambda reading: listed(reading) == entries)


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
    assert (Remark.CLUE_CUT, "dune") in reading.remarks
    assert (Remark.CLUE_CUT, "lave") not in reading.remarks


@pytest.mark.parametrize(
    ("text", "choices", "entries"),
    [
        ("Terme;Meaning\nlave;lava", {"first_row": 1}, "terme=Meaning|lave=lava"),
        (
            "un long texte : chat\nun autre texte : chien",
            {"separator": Separator.COLON},
            "un long texte=chat|un autre texte=chien",
        ),
        ("lave;lava;rive;shore\nsuie;soot;dune;sand", {}, "lave=lava|suie=soot"),
        ("lave;lava;rive;shore\nsuie;soot;;", {"words": 3, "clues": 4}, "rive=shore"),
    ],
)
def test_what_the_owner_chose_is_followed(text, choices, entries):
    reading = read(text, **choices)
    assert listed(reading) == entries and not reading.refused


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("idiot :", "idiot"),
        ("Mots\nidiot, crétin\nabruti, sot", "idiot|crétin|abruti|sot"),
        ("#separator:comma\nidiot,bête", "idiot"),
    ],
)
def test_a_ban_has_a_heading_only_above_a_table(text, words):
    assert "|".join(bare_reading(file(text)).clues) == words


def test_a_screen_has_only_the_menus_that_offer_a_choice():
    for source, menus in (
        (Source(None, "window;fenêtre\nshelf;étagère"), "separator first_row words clues"),
        (file("élève\ncrème"), "separator first_row"),
        (file("élève\ncrème\nfête".encode("mac_roman")), "separator first_row encoding"),
        (file("#html:true\nlave\troche"), "words clues"),
        (Source("a.xlsx", workbook(A=[["lave", "roche"]])), "words clues"),
        (Source("a.xlsx", workbook(A=[["lave-roche"]], B=[["vent"]])), "sheet separator"),
    ):
        assert [menu.argument for menu in screen_of(source).menus] == menus.split()


def test_any_field_of_a_long_json_file_can_be_the_clue():
    words = map("".join, islice(product(ascii_lowercase, repeat=3), 1000))
    records = [{"mot": word, "indice": f"{word}ique", "exemple": f"{word}isme"} for word in words]
    source = file(json.dumps(records, indent=1))
    assert taps_needed(source, lambda reading: reading.clues.get("bml") == "bmlisme") == 1


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        (
            "- pera (pear)\n- gonna (skirt)",
            "pera=pear|gonna=skirt",
        ),
        ("chat (n.m.)\nchien\nloup", "chat|chien|loup"),
        ("dog-Hund\ncat-Katze\nbird-Vogel", "dog=Hund|cat=Katze|bird=Vogel"),
        ("Infinitiv,Perfekt,Übersetzung\nbacken,gebacken,cuire", "backen=cuire"),
        (
            '{"A": {"weight": "poids", "diet": "régime"}, "B": {"fork": "fourche"}}',
            "weight=poids|diet=régime",
        ),
        ('{"lave": {"sens": "roche"}, "dune": {"sens": "sable"}}', "lave=roche|dune=sable"),
    ],
)
def test_the_proposal_for_shapes_met_in_real_lists(text, entries):
    assert listed(reading_with(file(text), Choices())) == entries


def test_a_slash_with_a_space_after_it_can_be_joined():
    reading = reading_with(
        file("her/ stellen;faire\nab/fahren;partir"), Choices(joins_slashes=True)
    )
    assert list(reading.clues) == ["herstellen", "abfahren"]


def test_a_typed_title_that_ends_with_a_colon_gets_the_screen():
    assert not at_once(Source(None, "Les animaux :\nchat\nchien"))
    assert at_once(Source(None, "lapin :\nchat : félin\nchien"))


def test_json_with_a_single_theme_gives_that_themes_words():
    text = json.dumps({"animaux": {"chat": "cat", "chien": "dog"}})
    assert read(text).clues == {"chat": "cat", "chien": "dog"}
