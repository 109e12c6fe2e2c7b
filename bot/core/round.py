"""A round is its setup and its moves, each with its answer."""

from dataclasses import dataclass, replace
from typing import Any, Generic, Self, TypeVar

from bot.core.rules import Ending, Rules
from bot.core.seat import Seat, SeatKind

R_co = TypeVar("R_co", bound=Rules, covariant=True)

_FIRST_ID_AT = 1_420_070_400  # Discord's ids count milliseconds from the start of 2015


@dataclass(frozen=True, slots=True)
class Player:
    id: int
    name: str


NOBODY = Player(0, "")


@dataclass(eq=False)
class Request:
    """What a member asks for. Its id is that of a message or an interaction."""

    id: int
    member: Player


@dataclass(frozen=True, slots=True)
class Move:
    player: Player
    played: Any
    answer: Any
    at: float = 0.0
    is_cleared: bool = False  # a manager has since cleared its player's points, so it pays nothing


@dataclass(frozen=True, slots=True)
class Result:
    player: Player
    points: int
    moves: int
    good_moves: int


@dataclass(frozen=True, slots=True)
class Round(Generic[R_co]):
    id: int  # the id of the request that started it
    seat: Seat
    game: str
    starter: Player
    options: str  # as they would be typed to start another round like it
    state: R_co
    moves: tuple[Move, ...] = ()  # one for each of the state's steps
    # `move_count` and `latest` include the moves that changed nothing, such as a repeated letter.
    move_count: int = 0
    latest: Move | None = None
    ending: Ending | None = None

    def after(self, move: Move) -> Self:
        state = self.state.apply(move.played, move.answer)
        return replace(
            self,
            state=state,
            moves=self.moves if state is self.state else (*self.moves, move),
            move_count=self.move_count + 1,
            latest=move,
            ending=state.outcome,
        )

    @property
    def latest_is_step(self) -> bool:
        return bool(self.moves) and self.moves[-1] is self.latest

    @property
    def ranked(self) -> bool:
        return self.state.ranked and self.seat.is_ranked and self.ending != Ending.SOLVED

    @property
    def is_between_friends(self) -> bool:
        """Whether it counts in a conversation's own score, as a chosen word does."""
        return self.seat.kind == SeatKind.CONVERSATION and self.state.starter_knows

    @property
    def keeps_its_secret(self) -> bool:
        """Whether the round has ended without revealing the word that its starter chose.

        The word stays hidden if nobody made a guess, so that the starter can use it again. It also
        stays hidden if the starter has been forgotten, since it is erased with them.
        """
        is_kept = not self.moves or self.starter == NOBODY
        return self.ending not in (None, Ending.WON) and self.state.starter_knows and is_kept

    @property
    def is_starters_own(self) -> bool:
        """Whether the whole round is erased with its starter, rather than only their name."""
        is_alone = self.seat.is_private or self.seat.kind == SeatKind.DIRECT
        return is_alone or self.state.starter_knows

    @property
    def last_played_at(self) -> float:
        """The time of the latest move, or else the time of the start, read from the round's id."""
        return self.latest.at if self.latest else _FIRST_ID_AT + (self.id >> 22) / 1000

    def results(self) -> list[Result]:
        """What a finished round was worth to each member, best first, even if it is not ranked."""
        players = [NOBODY if move.is_cleared else move.player for move in self.moves]
        authors = [player.id for player in players]
        points = self.state.points(authors)
        results = []
        for player in {player.id: player for player in players}.values():
            if player != NOBODY:
                steps = zip(authors, self.state.steps, strict=True)
                good = [not step.bad for author, step in steps if author == player.id]
                results.append(Result(player, points.get(player.id, 0), len(good), sum(good)))
        return sorted(results, key=lambda result: -result.points)

    def names(self, player_id: int) -> bool:
        moves = filter(None, (*self.moves, self.latest))
        return player_id in (self.starter.id, *(move.player.id for move in moves))

    def without(self, player_id: int) -> Self:
        """The same round, with no trace of a member."""
        starter = NOBODY if self.starter.id == player_id else self.starter
        return replace(self._with_moves_changed(player_id, player=NOBODY), starter=starter)

    def cleared(self, player_id: int | None) -> Self:
        """The same round, in which a member's moves so far pay nothing. None means everyone's."""
        return self._with_moves_changed(player_id, is_cleared=True)

    def _with_moves_changed(self, player_id: int | None, **changes: Any) -> Self:
        def changed(move: Move) -> Move:
            return replace(move, **changes) if player_id in (None, move.player.id) else move

        moves = tuple(map(changed, self.moves))
        latest = moves[-1] if self.latest_is_step else self.latest and changed(self.latest)
        return replace(self, moves=moves, latest=latest)


AnyRound = Round[Any]
