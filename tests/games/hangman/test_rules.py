import unicodedata
from itertools import product
from random import Random
from string import ascii_lowercase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.core.refusal import Refusal
from bot.core.rules import Ending
from bot.games.hangman.guesses import parse_guess, playable_word
from bot.games.hangman.lexicon import Clues, Lexicon
from bot.games.hangman.options import HangmanOptions, Mode, parse_options
from bot.games.hangman.rules import EVIL_LENGTHS, HINT, Hangman, Setup
from bot.games.hangman.solver import play_out
from bot.text.spelling import fold, places


def play(word, *moves, mode=Mode.DICTIONARY, lexicon=None):
    game = Hangman.begin(Setup(word, "fr", mode))
    for move in moves:
        game = game.apply(move, game.judge(move, Random(1), lexicon and lexicon.words))
    return game


@pytest.mark.parametrize(
    ("word", "moves", "pattern"),
    [
        ("élève", "e", "é_è_e"),
        ("élève", "é", "é_è_e"),
        ("noël", "ê", "__ë_"),
        ("garçon", "c", "___ç__"),
        ("cœur", "o", "_o___"),
        ("cæcum", "e", "__e___"),
        ("arc-en-ciel", "", "___-__-____"),
        ("presqu'île", "i", "______'î__"),
        ("pomme de pin", "p", "p____ __ p__"),
    ],
)
def test_letters_reveal_their_places(word, moves, pattern):
    assert play(word, *moves).pattern == pattern


@pytest.mark.parametrize(
    ("text", "move"),
    [
        *[(text, "e") for text in ("e", "E", "e.", "E !", "e?", " e ")],
        (unicodedata.normalize("NFD", "É"), "é"),
        *[(text, "licence") for text in ("Licence !", "**licence**", "« licence » 😀")],
        *[
            (text, None)
            for text in ("", "!", "5", "e e", "!e", "!licence", "ok", "silence", "я", "😀", "_")
        ],
    ],
)
def test_what_is_a_guess_before_anything_is_revealed(text, move):
    assert play("licence").read(text) == move


@pytest.mark.parametrize(
    ("text", "is_guess"),
    [
        ("potence", True),
        ("POTENCE?", True),
        ("bonjour", False),  # no E where the board shows one
        ("dépense", False),  # an E that the board would have shown
        ("latence", False),  # an A, which was missed
        ("potences", False),
        ("un esce", False),
    ],
)
def test_another_word_is_a_guess_only_if_it_fits(text, is_guess):
    assert (play("licence", "e", "a").read(text) is not None) == is_guess


def test_one_revealed_place_is_not_enough_for_a_bare_word():
    assert play("licence", "n").read("potence") is None


@pytest.mark.parametrize(
    ("word", "typed"),
    [
        ("cœur", "COEUR"),
        ("cœur", "Cœur"),
        ("élève", "eleve"),
        ("élève", unicodedata.normalize("NFD", "élève")),
        ("presqu'île", "presqu’ile"),
        ("arc-en-ciel", "arc en ciel"),
        ("arc-en-ciel", "arcenciel"),
    ],
)
def test_the_word_wins_however_it_is_typed(word, typed):
    assert play(word, play(word).read(typed)).outcome == Ending.WON


def test_repeats_cost_nothing_even_once_a_word_no_longer_fits():
    game = play("licence", "e", "z", "potence", "p")
    assert play("licence", "e", "z", "potence", "p", "é", "z", game.read("Potence")) == game
    assert game.misses == 3


def test_a_ligature_is_explained_at_no_cost():
    with pytest.raises(Refusal, match="guess-ligature"):
        play("cœur", "œ")


def test_a_hint_costs_a_miss_but_never_ends_the_round():
    game = play("licence", HINT)
    assert (game.misses, game.pattern.count("_") < 7) == (1, True)
    with pytest.raises(Refusal, match="hint-last-letter"):
        play("licence", *"lice", HINT)
    with pytest.raises(Refusal, match="hint-last-try"):
        play("licence", *"abdfgh", HINT)


def test_points():
    game = play("licence", "e", "z", "y", "c", "x", "licence")
    assert game.points([1, 2, 2, 3, 1, 1]) == {1: 2 - 1 + 3 + 4 + 2, 3: 2 + 4}
    assert play("licence", "e", "c", "l", "licence").points([1, 1, 1, 2])[2] == 2 + 4
    assert play("licence", "l", "z", "y", "e").points([1, 1, 1, 2]) == {1: 0, 2: 2}


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("", HangmanOptions()),
        ("Animaux FACILE", HangmanOptions(tier="easy", theme="animals")),
        ("hard métiers", HangmanOptions(tier="hard", theme="jobs")),
        ("diabolique", HangmanOptions(Mode.EVIL)),
        ("||aujourd’hui||", HangmanOptions(Mode.SECRET, word="aujourd’hui")),
        ("licence bot", HangmanOptions(Mode.BOT, word="licence")),
        ("bot facile", HangmanOptions(Mode.BOT, word="facile")),
        ("bot solo", HangmanOptions(Mode.BOT, word="solo")),
        ("bot han solo", HangmanOptions(Mode.BOT, word="han solo")),
        ("solo bot", HangmanOptions(Mode.BOT, word="solo")),
        ("bot ||licence||", HangmanOptions(Mode.BOT, word="licence")),
        ("volcans facile", HangmanOptions(Mode.SERVER, list_name="volcans-facile")),
        ("facile x", HangmanOptions(Mode.SERVER, list_name="facile-x")),
    ],
)
def test_options(text, options):
    assert parse_options(text) == options


@pytest.mark.parametrize(
    "text",
    ["facile difficile", "serveur animaux", "secret evil", "facile ||mot||", "bot"],
)
def test_bad_options(text):
    with pytest.raises(Refusal):
        parse_options(text)


@pytest.mark.parametrize(
    "word", ["ab", "a-b", "anniversaire", "r2d2", "**gras**", "-mot", "слово", ""]
)
def test_unplayable_words_are_refused_without_being_repeated(word):
    with pytest.raises(Refusal) as refusal:
        playable_word(word, 10)
    assert "quote" not in refusal.value.details


def fits(word, game):
    """The long way round: playing the same guesses against this word gives the same board."""
    moves = [guess.text for guess in game.steps]
    other = play(word, *moves)
    verdicts = [guess.verdict for guess in game.steps]
    return other.pattern == game.pattern and [guess.verdict for guess in other.steps] == verdicts


@given(st.integers(0, 10_000), st.permutations(ascii_lowercase), st.integers(0, 6))
def test_the_lexicon_finds_exactly_the_words_that_fit(french_words, index, order, count):
    word = french_words[index]
    some = [
        w
        for w in french_words[max(0, index - 40) : index + 40]
        if len(places(w)) == len(places(word))
    ]
    game = play(word, *order[:count])
    assert list(Lexicon(some).words(game.clues)) == [w for w in some if fits(w, game)]


@given(st.integers(), st.permutations(ascii_lowercase))
def test_an_evil_round_always_has_a_word_that_fits_every_answer(french_words, french, seed, order):
    dice = Random(seed)
    word = dice.choice([w for w in french_words if len(w) in EVIL_LENGTHS and w.isalpha()])
    game = play(word, mode=Mode.EVIL)
    for letter in order:
        fitting = list(french.words(game.clues))
        move = dice.choice(fitting) if dice.random() < 0.2 else letter
        answer = game.judge(move, dice, french.words)
        assert game.allows(move, answer)
        part = [game.word, *filter(game._is_in_its_part, fitting)]
        game = game.apply(move, answer)
        assert game.word in fitting
        assert fits(game.word, game)
        if len(move) == 1:
            assert game.steps[-1].bad == any(move not in fold(word) for word in part)
        if game.outcome:
            break
    assert game.outcome


def test_an_evil_round_outlives_its_dictionary():
    game = play("licence", *"licen", mode=Mode.EVIL, lexicon=Lexicon(["chat"]))
    assert (game.outcome, game.word) == (Ending.WON, "licence")


def test_the_solver_wins_99_percent_of_the_french_list(french_words, french):
    endings = [play_out(play(word), french, Random())[-1].outcome for word in french_words[::5]]
    assert endings.count(Ending.WON) >= 0.99 * len(endings)


def test_the_solver_falls_back_on_letter_statistics(french):
    assert french.best_letter(Clues("_" * 20)) == "e"
    assert play_out(play("anticonstitutionnellement"), french, Random())[-1].outcome == Ending.WON


@pytest.mark.parametrize("length", EVIL_LENGTHS)
def test_good_play_beats_the_evil_bot(french_words, french, length):
    word = next(w for w in french_words if len(places(w)) == length and w.isalpha())
    assert play_out(play(word, mode=Mode.EVIL), french, Random(1))[-1].outcome == Ending.WON


def test_one_order_of_letters_leads_evil_rounds_to_many_words(french, french_words):
    random, endings = Random(1), set()
    pool = [word for word in french_words if len(word) in EVIL_LENGTHS and word.isalpha()]
    for _ in range(20):
        game = Hangman.begin(Setup(random.choice(pool), "fr", Mode.EVIL))
        for letter in "eaoiusrntlcmpdbgfvhqxjyzkw":
            if not game.outcome:
                game = game.apply(letter, game.judge(letter, random, french.words))
        endings.add(game.word)
    assert len(endings) >= 15


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("serveur facile", "hangman-conflict"),
        ("diabolique animaux", "hangman-conflict"),
        ("diabolique ||mot||", "hangman-conflict"),
        ("animaux sport", "hangman-conflict"),
        ("solo secret", "hangman-solo-chosen"),
        ("solo bot licence", "hangman-solo-chosen"),
        ("bot", "hangman-bot-needs-word"),
        ("volcans ||mot||", "hangman-unknown-option"),
    ],
)
def test_each_mistake_in_the_options_has_its_refusal(text, key):
    with pytest.raises(Refusal, match=f"^{key}$"):
        parse_options(text)


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("", ""),
        ("animaux, facile solo", "solo easy animals"),
        ("diabolique", "evil"),
        ("liste: Les Volcans", "les-volcans"),
        ("liste:serveur", "server"),
    ],
)
def test_options_are_written_back_for_playing_again(text, line):
    assert parse_options(text).line == line
    assert parse_options(line) == parse_options(text)


@pytest.mark.parametrize(
    ("text", "guess"),
    [
        ("🇪\ufe0f", "e"),
        ("« Le Chat ! »", "le chat"),
        ("y a pas", "y a pas"),
        ("a" * 25, "a" * 25),
        ("le " + "a" * 25, "le " + "a" * 25),
        *[(text, None) for text in ("a" * 26, "a b", "r2d2", "", "🇫🇷🇧🇪")],
    ],
)
def test_what_may_be_proposed(text, guess):
    if guess:
        assert parse_guess(text) == guess
    else:
        with pytest.raises(Refusal, match="guess-unreadable"):
            parse_guess(text)


def test_two_revealed_places_are_enough_for_a_bare_word():
    assert play("licence", "n", "l").read("latence") == "latence"


@pytest.mark.parametrize(
    ("word", "mode", "text", "move"),
    [
        ("licence", Mode.DICTIONARY, "la licence", "licence"),
        ("licence", Mode.EVIL, "licence", None),
        ("licence", Mode.DICTIONARY, "licence" + "😀" * 72, "licence"),
        ("licence", Mode.DICTIONARY, "licence" + "😀" * 73, None),
        ("licence", Mode.DICTIONARY, "lice\u0332nce", None),
        ("der hund", Mode.SERVER, "Hund", "der hund"),
        ("der hund", Mode.SERVER, "le hund", "der hund"),
        ("der hund", Mode.SERVER, "katze", None),
        ("der hund", Mode.SECRET, "hund", None),
    ],
)
def test_chat_names_the_word_or_a_list_entrys_headword(word, mode, text, move):
    assert play(word, mode=mode).read(text) == move


@pytest.mark.parametrize(
    ("word", "mode", "guess", "meant"),
    [
        ("le havre", Mode.SECRET, "le havre", "le havre"),
        ("le havre", Mode.SECRET, "la havre", "la havre"),
        ("le havre", Mode.SECRET, "une havre", "havre"),
        ("der hund", Mode.SERVER, "hund", "der hund"),
        ("der hund", Mode.SERVER, "le hund", "der hund"),
        ("der hund", Mode.SERVER, "le chat", "chat"),
        ("voir le jour", Mode.SERVER, "le jour", "jour"),
        ("to the moon", Mode.SERVER, "the moon", "to the moon"),
        ("élève", Mode.SERVER, "eleve", "eleve"),
    ],
)
def test_a_proposed_word_loses_its_article_unless_that_belongs_to_it(word, mode, guess, meant):
    assert play(word, mode=mode).interpret(guess) == meant


def test_a_tried_word_and_a_tried_letter_are_not_taken_for_each_other():
    game = play("licence", "ab", "c", "e")
    assert (game.tried, game.clues.wrong_words, game.pattern) == ("ce", ("ab",), "__ce_ce")
    assert play("licence", "z", "ab").clues.wrong_words == ("ab",)
    assert play("licence", "ab", "a", "b").misses == 3


def test_a_hint_is_still_given_for_two_letters_and_on_the_sixth_try():
    assert play("licence", *"lic", HINT).hints == play("licence", *"abdfg", HINT).hints == 1


def test_only_a_win_by_the_whole_word_earns_the_bonus_for_boldness():
    assert play("banana", *"bna").points([1, 1, 2]) == {1: 3 + 4, 2: 3 + 4}
    assert play("banana", *"bn", "banana").points([1, 1, 2]) == {1: 3 + 4, 2: 3 + 4 + 2}
    assert play("banana", "b", "cabana").points([1, 2]) == {1: 1}


def test_the_lexicon_drops_a_missed_word_and_no_word_of_another_length():
    lexicon = Lexicon(["chat", "chut", "été", "a-b"])
    assert list(lexicon.words(Clues("____", "", ("chut", "cha", "chats")))) == ["chat"]
    assert list(lexicon.words(Clues("___"))) == ["été"]
    assert lexicon.count(Clues("____")) == 2


def test_an_evil_bot_that_must_show_a_letter_keeps_the_most_words():
    words = [
        f"{start}{a}{b}{c}" for start in ("ez", "ze") for a, b, c in product("bcdfgh", repeat=3)
    ]
    lexicon = Lexicon([word for word in words if word[0] == "z" or word[2] == "b"])
    assert play("ezbbb", "e", mode=Mode.EVIL, lexicon=lexicon).pattern == "_e___"


def test_a_phrase_that_an_older_release_took_for_a_miss_can_still_win():
    game = play("s'il vous plaît")
    miss = play("autre chose").judge("sil vous plait", Random(1), None)
    game = game.apply("sil vous plait", miss)
    assert game.misses == 1
    answer = game.judge("s'il vous plaît", Random(1), None)
    assert game.apply("s'il vous plaît", answer).outcome == Ending.WON
