"""A finished round: its turning points, then each guess beside what the solver would play."""

from dataclasses import dataclass

from bot.core.round import Player, Round
from bot.core.spec import Review
from bot.core.wording import Wording
from bot.games.hangman.lexicon import Lexicon
from bot.games.hangman.rules import Guess, Hangman, Verdict
from bot.text.spelling import in_dictionary_order

_SIGNS = {Verdict.HIT: "✅", Verdict.MISS: "❌", Verdict.HINT: "💡"}
_WORDS_NAMED = 6


@dataclass(frozen=True, slots=True)
class _Turn:
    number: int
    player: Player
    guess: Guess
    before: set[str]  # the words that fitted
    after: set[str]
    advice: str

    @property
    def gain(self) -> float:
        return len(self.before) / len(self.after)

    def told(self, key: str, t: Wording) -> str:
        return t(
            key,
            number=self.number,
            name=t.name(self.player),
            move=f"{_SIGNS[self.guess.verdict]} **{t.masked(self.guess.text.upper())}**",
            before=len(self.before),
            after=len(self.after),
            removed=len(self.before) - len(self.after),
            advice=self.advice.upper(),
        )


def review(round: Round[Hangman], lexicon: Lexicon, t: Wording) -> Review:
    def fitting(game: Hangman) -> set[str]:
        # The round's own word always fits, even if the dictionary does not have it.
        return {game.word, *lexicon.words(game.clues)}

    setup = round.state.setup
    game, turns = Hangman.begin(setup), list[_Turn]()
    left = fitting(game)
    for move, guess in zip(round.moves, round.state.steps, strict=True):
        advice = lexicon.best_letter(game.clues)
        game = game.apply(move.played, move.answer)
        before, left = left, fitting(game)
        turns.append(_Turn(len(turns) + 1, move.player, guess, before, left, advice))
    return Review(
        "\n".join([*_turning_points(turns, game.word, t), "", t("hangman-review")]).strip(),
        [turn.told("hangman-remark", t) for turn in turns],
        t("hangman-word", word=f"**{t.masked(game.written)}**"),
        [
            setup.word,
            setup.clue or "",
            setup.list_name or "",
            *(m.answer.detail for m in round.moves),
        ],
    )


def _turning_points(turns: list[_Turn], word: str, t: Wording) -> list[str]:
    lines = []
    if hits := [turn for turn in turns if turn.guess.verdict == Verdict.HIT and turn.gain > 1]:
        best = max(hits, key=lambda turn: (turn.gain, turn.guess.revealed))
        lines.append(best.told("review-best", t))
    # Every miss takes a try, so the costliest is the one that taught the least.
    if misses := [turn for turn in turns if turn.guess.verdict == Verdict.MISS]:
        lines.append(min(misses, key=lambda turn: turn.gain).told("review-costliest", t))
    if undecided := [turn for turn in turns if len(turn.after) > 1]:
        last = undecided[-1]
        rivals = sorted(last.after - {word}, key=in_dictionary_order)
        others = len(rivals) - _WORDS_NAMED
        named = list(map(t.masked, rivals[:_WORDS_NAMED]))
        if others > 0:
            named.append(t.and_more(others))
        lines.append(
            t("review-rivals", number=last.number, word=t.masked(word), rivals=", ".join(named))
        )
    return lines
