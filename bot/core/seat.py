"""Where rounds are played. A seat's kind decides who plays there, and how its boards are shown."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Self

NO_SERVER = 0  # the server id of every seat outside the bot's servers


class SeatKind(StrEnum):
    CHANNEL = auto()  # a channel of one of the bot's servers
    DIRECT = auto()  # a member's direct messages with the bot
    # A place that the bot is not in, reached through a member who added it to their account.
    CONVERSATION = auto()
    SOLO = auto()  # a member's own place on a server, or outside all servers
    DAILY = auto()  # a member's tries at one day's challenge


@dataclass(frozen=True, slots=True)
class Seat:
    """A seat holds one round of each game at a time."""

    kind: SeatKind
    server_id: int
    channel_id: int = 0  # only for a seat that is not private
    member_id: int = 0  # only for a private seat
    day: int = 0  # only for a daily seat
    # Outside the bot's servers, each request brings its member's language, and a round keeps its
    # starter's. Two friends with different languages are still at the same seat.
    language: str | None = field(default=None, compare=False)

    @classmethod
    def of_channel(cls, server_id: int, channel_id: int, language: str | None = None) -> Self:
        kind = SeatKind.DIRECT if server_id == NO_SERVER else SeatKind.CHANNEL
        return cls(kind, server_id, channel_id, language=language)

    @property
    def is_private(self) -> bool:
        """Whether only the seat's member may play its rounds and see their boards."""
        return self.kind in (SeatKind.SOLO, SeatKind.DAILY)

    @property
    def has_channel(self) -> bool:
        """Whether the bot reads moves and posts boards in a channel.

        At any other seat, each move is an interaction, and the board is its answer.
        """
        return self.kind in (SeatKind.CHANNEL, SeatKind.DIRECT)

    @property
    def is_away(self) -> bool:
        """Whether the seat is outside the bot's servers, and has no channel that it can post in."""
        return self.server_id == NO_SERVER and not self.has_channel

    @property
    def is_ranked(self) -> bool:
        """Whether a round's own points count. The daily challenge has points of its own."""
        return self.kind == SeatKind.CHANNEL


NOWHERE = Seat.of_channel(NO_SERVER, 0)  # for a round that is only looked at, such as a replay
