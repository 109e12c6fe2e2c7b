"""A finished round beside the solver: the words left by each guess, and what it would play."""

from bot.core.round import Round
from bot.core.spec import Review
from bot.core.wording import Wording
from bot.games.hangman.lexicon import Lexicon
from bot.games.hangman.rules import Hangman, Verdict

_SIGNS = {Verdict.HIT: "✅", Verdict.MISS: "❌", Verdict.HINT: "💡"}


def review(round: Round[Hangman], lexicon: Lexicon, t: Wording) -> Review:
    def words_left(game: Hangman) -> int:
        # The word itself is always left, even if the dictionary does not have it.
        return len({game.word, *lexicon.words(game.clues)})

    game, remarks = Hangman.begin(round.state.setup), []
    left = words_left(game)
    for move, guess in zip(round.moves, round.state.steps, strict=True):
        advice = lexicon.best_letter(game.clues).upper()
        game = game.apply(move.played, move.answer)
        before, left = left, words_left(game)
        played = f"{_SIGNS[guess.verdict]} **{guess.text.upper()}**"
        remarks.append(t("hangman-remark", move=played, before=before, after=left, advice=advice))
    return Review(t("hangman-review"), remarks, t("hangman-word", word=f"**{game.word}**"))
