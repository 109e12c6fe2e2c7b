"""What people write above a column, folded and in the singular."""

import re

from bot.text.spelling import fold


def _each(text: str) -> frozenset[str]:
    return frozenset(text.split())


# These are hardly ever an entry when they stand at the top of a column. The rest of WORDS often
# are.
PLAIN_WORDS = _each(
    "mot word terme term vocabulaire vocabulary vocab lemme lemma headword wort palabra"
)
WORDS = PLAIN_WORDS | _each("ortho expression parola front recto solution reponse answer")
CLUES = _each(
    "indice clue hint definition def meaning sens signification description explication traduction"
    " translation back verso question devinette gloss"
)
LANGUAGES = _each(
    "francais french fr anglais english en allemand german deutsch de espagnol spanish espanol es"
    " italien italian italiano it portugais portuguese neerlandais dutch latin langue language"
    " frances ingles aleman franzosisch englisch francese inglese nederlands frans engels"
)
# A column with one of these headings is taken for words or clues only if no other will do.
LABELS = _each(
    "id n no num numero number rang rank index lecon lesson unite unit chapitre chapter semaine"
    " week niveau level difficulte difficulty categorie category theme topic type classe class pos"
    " nature genre gender tag note score frequence frequency freq count longueur length nom name"
    " prenom eleve date liste list exemple example article pluriel base verbale preterit participe"
)
# A column with one of these headings is never a clue, since it would give the word away.
SOUNDS = _each("pron prononciation pronunciation phon phonetique phonetic ipa api audio")
KNOWN = WORDS | CLUES | LANGUAGES | LABELS | SOUNDS
_LIST_TITLE = re.compile(
    r"(?:ma |my )?(?:listes? d[e'u]|list of|word ?list|vocabula|mots? (?:de|du|a) )"
)


def is_among(cell: str, headings: frozenset[str]) -> bool:
    """Whether a cell is one of those headings, judging by its first word, as in "Mots anglais"."""
    words = re.findall("[a-z]+", fold(cell[:60]))
    if not 0 < len(words) <= 3:
        return False
    rest_is_known = all(word in KNOWN or len(word) <= 3 for word in words[1:])
    return rest_is_known and bool({words[0], words[0].removesuffix("s")} & headings)


def is_title(line: str) -> bool:
    return line.rstrip().endswith(":") or bool(_LIST_TITLE.match(fold(line)))
