"""A round is its setup and its moves, each with its answer."""

from dataclasses import dataclass, replace
from typing import Generic, Self, TypeVar

from bot.core.rules import Ending, Game

G_co = TypeVar("G_co", bound=Game, covariant=True)

NO_SERVER = 0


@dataclass(frozen=True, slots=True)
class Player:
    id: int
    name: str


NOBODY = Player(0, "")


@dataclass(frozen=True, slots=True)
class Move:
    player: Player
    text: str
    answer: str
    at: float = 0.0


@dataclass(frozen=True, slots=True)
class Result:
    player: Player
    points: int
    moves: int
    good_moves: int


@dataclass(frozen=True, slots=True)
class Round(Generic[G_co]):
    id: int  # that of the message or interaction that started it
    server_id: int
    channel_id: int
    starter_id: int
    options: str  # as they would be typed, to play again
    game: G_co
    moves: tuple[Move, ...] = ()  # one for each of the game's steps
    # These two also count the moves that changed nothing, such as a repeated letter.
    move_count: int = 0
    latest: Move | None = None
    ending: Ending | None = None

    def after(self, move: Move) -> Self:
        game = self.game.apply(move.text, move.answer)
        return replace(
            self,
            game=game,
            moves=self.moves if game is self.game else (*self.moves, move),
            move_count=self.move_count + 1,
            latest=move,
            ending=game.outcome,
        )

    @property
    def latest_is_step(self) -> bool:
        return bool(self.moves) and self.moves[-1] is self.latest

    @property
    def ranked(self) -> bool:
        return self.game.ranked and self.server_id != NO_SERVER and self.ending != Ending.SOLVED

    def results(self) -> list[Result]:
        """What each member takes from a finished round, best first."""
        if not self.ranked:
            return []
        authors = [move.player.id for move in self.moves]
        points = self.game.points(authors)
        results = []
        for player in {move.player.id: move.player for move in self.moves}.values():
            if player != NOBODY:
                signed = zip(authors, self.game.steps, strict=True)
                good = [not step.bad for author, step in signed if author == player.id]
                results.append(Result(player, points.get(player.id, 0), len(good), sum(good)))
        return sorted(results, key=lambda result: -result.points)

    def is_signed_by(self, player_id: int) -> bool:
        moves = filter(None, (*self.moves, self.latest))
        return player_id in (self.starter_id, *(move.player.id for move in moves))

    def without(self, player_id: int) -> Self:
        """The same round, with no trace of a member."""

        def unsigned(move: Move) -> Move:
            return replace(move, player=NOBODY) if move.player.id == player_id else move

        moves = tuple(map(unsigned, self.moves))
        return replace(
            self,
            starter_id=NOBODY.id if self.starter_id == player_id else self.starter_id,
            moves=moves,
            latest=moves[-1] if self.latest_is_step else self.latest and unsigned(self.latest),
        )
