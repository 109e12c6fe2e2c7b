"""Hangman's boards, forms, and the bot's own game."""

from dataclasses import replace
from enum import StrEnum
from functools import partial
from string import ascii_lowercase
from textwrap import wrap
from urllib.parse import quote as url_quote

from bot.core.reply import Attachment, Button, Colour, Form, Reply, Style
from bot.core.round import NOBODY, Move, Round
from bot.core.rules import Ending
from bot.core.scene import Scene
from bot.core.wording import Wording
from bot.games.hangman.gallows import gallows
from bot.games.hangman.lexicon import Lexicon
from bot.games.hangman.options import DEFAULT_LIST, HangmanOptions, Mode
from bot.games.hangman.rules import TRIES, Guess, Hangman, Setup, Verdict
from bot.text.banned import MASK
from bot.text.spelling import MIN_LETTERS, letters

_LARGE_PLACES, _SMALL_PLACES = 10, 14  # what a phone's width holds, in each size of heading
# A clue has 200 characters, and grows a little where its word is blanked.
_NAME_LENGTH, _CLUE_LENGTH = 30, 280
_SPACED_PLACES = 18  # with more, the bot's whole game would not fit one plain message


class Action(StrEnum):
    KEY = "key"
    ASK_WORD = "ask-word"
    WORD = "word"
    HINT = "hint"
    ASK_SECRET = "ask-secret"
    SECRET = "secret"
    AGAIN = "hangman-again"


def board(scene: Scene[Hangman], word_class: str | None = None) -> Reply:
    round, game, t = scene.round, scene.round.state, scene.t
    guesses = list(zip(round.moves, game.steps, strict=True))
    news = guesses[len(guesses) - scene.new_steps :]
    above = [*_status(scene, word_class), ""]
    above += [_guess_line(guess, move, scene) for move, guess in news]
    repeats = [_repeat_line(move, scene) for move in scene.free_moves]
    below = ["", *(_last_words(round, t) if round.ending else _guidance(scene))]
    banner = f"## `{MASK}`" if _is_masked(round, t) else _banner(game)
    return Reply(
        replace(scene, room=scene.room - len(banner)).compose(above, repeats, below),
        title=title(game.setup, t),
        colour=scene.colour,
        picture=_picture(game, t),
        controls=[_play_again(round, t)] if round.ending else _controls(round, t),
        banner=banner,
    )


def bot_game(states: list[Hangman], lexicon: Lexicon, t: Wording) -> Reply:
    first, last = states[0], states[-1]
    lines = [t("bot-start", pattern=_pattern(first), words=lexicon.count(first.clues)), ""]
    gap = " " if len(first.pattern) <= _SPACED_PLACES else ""
    for game in states[1:]:
        guess = game.steps[-1]
        line = f"{'❌' if guess.bad else '✅'} **{guess.text.upper()}** {_pattern(game, gap)}"
        words = 0 if game.outcome else lexicon.count(game.clues)
        lines.append(f"{line} · {t('bot-words-left', words=words)}" if words else line)
    if last.word not in lexicon.words(last.clues):
        lines.append(t("bot-unknown-word"))
    lines += [*_gallows_phrase(last, t), ""]
    lines.append(t(f"bot-{last.outcome}", word=_linked_word(last), misses=last.misses))
    return Reply(
        "\n".join(lines),
        title=t("bot-title"),
        colour=Colour.WON if last.outcome == Ending.WON else Colour.LOST,
        picture=_picture(last, t),
        banner=_banner(last),
    )


def secret_prompt(t: Wording, member_id: int) -> Reply:
    return Reply(t("secret-prompt"), controls=[ask_secret_button(t("secret-button"), member_id)])


def unknown_option(t: Wording, member_id: int) -> Reply:
    text = f"{t('hangman-unknown-option')}\n{t('hangman-own-word')}"
    return Reply(text, controls=[ask_secret_button(t("secret-button"), member_id)])


def secret_form(t: Wording, longest: int) -> Form:
    label = t("secret-form.label", shortest=MIN_LETTERS, longest=longest)
    return Form(
        t("secret-form"),
        label,
        t("word-example"),
        Action.SECRET,
        "",
        note_label=t("secret-form.clue"),
    )


def word_form(round: Round[Hangman], t: Wording) -> Form:
    label = t("word-form.label", letters=len(letters(round.state.word)))
    return Form(t("word-form"), label, t("word-example"), Action.WORD, round.id)


def title(asked: Setup | HangmanOptions, t: Wording) -> str:
    if asked.list_name not in (None, DEFAULT_LIST):
        kind = t.escaped(asked.list_name or "", _NAME_LENGTH)
    elif asked.mode == Mode.DICTIONARY:
        kind = t(f"tier.{asked.tier}") if asked.tier else ""
    else:
        kind = t(f"hangman-mode.{asked.mode}")
    theme = asked.theme and t(f"theme.{asked.theme}")
    return " · ".join(filter(None, [t("hangman-title"), theme, kind]))


def _pattern(game: Hangman, gap: str = " ") -> str:
    return f"`{gap.join(game.pattern).upper()}`"


def _banner(game: Hangman) -> str:
    """The word's places as a heading. A long phrase is split here, or Discord would split words."""
    is_small = max(map(len, game.pattern.split())) > _LARGE_PLACES
    heading, width = ("###", _SMALL_PLACES) if is_small else ("##", _LARGE_PLACES)
    lines = wrap(game.pattern, width, break_long_words=False, break_on_hyphens=False)
    return "\n".join(f"{heading} `{' '.join(line).upper()}`" for line in lines)


def _status(scene: Scene[Hangman], word_class: str | None) -> list[str]:
    round, game, t = scene.round, scene.round.state, scene.t
    lines = [t("hangman-chosen-by", name=t.name(round.starter))] if game.starter_knows else []
    if game.setup.language != t.language and game.setup.mode in (Mode.DICTIONARY, Mode.EVIL):
        lines.append(t("hangman-other-language"))
    is_erased = game.starter_knows and round.starter == NOBODY
    if game.setup.clue and not is_erased:
        lines.append(t("hangman-clue", clue=t.escaped(game.setup.clue, _CLUE_LENGTH)))
    status = t("hangman-status", letters=len(letters(game.word)), tries=TRIES - game.misses)
    lines.append(f"{t(f'word-class.{word_class}')} · {status}" if word_class else status)
    if game.missed:
        missed = ", ".join(t.masked(guess.text.upper()) for guess in game.missed)
        lines.append(t("hangman-missed", missed=missed))
    return lines + _gallows_phrase(game, t)


def _gallows_phrase(game: Hangman, t: Wording) -> list[str]:
    words = t("gallows-phrase").split()[: game.misses]
    return ["", f"> 🪢 *{' '.join(words)}*"] if words else []


def _guess_line(guess: Guess, move: Move, scene: Scene[Hangman]) -> str:
    found_word = guess.verdict == Verdict.HIT and not guess.is_letter
    key = "guess-word" if found_word else f"guess-{guess.verdict}"
    shown = scene.t.masked(guess.text.upper())
    return scene.t(key, name=scene.name(move), guess=shown, places=guess.revealed)


def _repeat_line(move: Move, scene: Scene[Hangman]) -> str:
    return scene.t("guess-repeat", name=scene.name(move), guess=scene.t.masked(move.played.upper()))


def _guidance(scene: Scene[Hangman]) -> list[str]:
    round, steps, t = scene.round, scene.round.state.steps, scene.t
    mode, seat = round.state.setup.mode, round.seat
    lines = [t("hangman-dodging")] if mode == Mode.EVIL else []
    if not round.moves:
        lines.append(t("hangman-how-private" if seat.is_private else "hangman-how"))
    first_wrong_word = next((at for at, guess in enumerate(steps) if not guess.is_letter), -1)
    is_news = first_wrong_word >= len(steps) - scene.new_steps
    if is_news and t.reads_chat and seat.has_channel:
        lines.append(f"-# {t('hangman-bare-words')}")
    if seat.is_private and mode == Mode.SERVER:
        lines.append(f"-# {t('hangman-managers-see')}")
    return lines


def _last_words(round: Round[Hangman], t: Wording) -> list[str]:
    if round.keeps_its_secret:
        key = "hangman-word-erased" if round.starter == NOBODY else "hangman-word-kept"
        return [f"{t(f'ending.{round.ending}')} {t(key)}"]
    word = MASK if _is_masked(round, t) else _linked_word(round.state)
    return [t(f"ending.{round.ending}") + " " + t("hangman-word", word=word)]


def _is_masked(round: Round[Hangman], t: Wording) -> bool:
    """Whether to hide the word on a last board, because it was banned while it was being played."""
    is_revealed = bool(round.ending) and not round.keeps_its_secret
    return is_revealed and not round.seat.is_private and t.banned.found_in(round.state.word)


def _linked_word(game: Hangman) -> str:
    return linked_word(game.written, game.word, game.setup.language)


def linked_word(shown: str, word: str, language: str) -> str:
    if " " in word:  # a dictionary has no page for most phrases
        return f"**{shown}**"
    # The French Wiktionary spells its titles with a curly apostrophe.
    page = word.replace("'", "’") if language == "fr" else word
    return f"[**{shown}**](<https://{language}.wiktionary.org/wiki/{url_quote(page)}>)"


def _picture(game: Hangman, t: Wording) -> Attachment:
    won = game.outcome == Ending.WON
    alt = t("gallows-alt-won") if won else t("gallows-alt", misses=game.misses)
    return Attachment("gallows.png", partial(gallows, game.misses, won=won), alt)


def _controls(round: Round[Hangman], t: Wording) -> list[Button]:
    game = round.state
    tried = {g.text: Style.GOOD if g.revealed else Style.BAD for g in game.steps}
    keys = (
        Button(
            key.upper(),
            None,
            Action.KEY,
            f"{round.id} {key}",
            tried.get(key, Style.PLAIN),
            key in tried,
        )
        for key in ascii_lowercase
    )
    return [
        *keys,
        Button(t("word-button"), "✍️", Action.ASK_WORD, round.id, Style.MAIN),
        # The button stays enabled for the last letter, or it would give away that only one is left.
        Button(
            t("hint-button"),
            "💡",
            Action.HINT,
            f"{round.id} {game.hints}",
            disabled=game.is_last_try,
        ),
    ]


def _play_again(round: Round[Hangman], t: Wording) -> Button:
    if round.state.starter_knows:
        return ask_secret_button(t("play-again"), NOBODY.id)
    return Button(t("play-again"), "🔁", Action.AGAIN, round.options, Style.GOOD)


def ask_secret_button(label: str, member_id: int) -> Button:
    return Button(label, "🤫", Action.ASK_SECRET, member_id, Style.GOOD)
